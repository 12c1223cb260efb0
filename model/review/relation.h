#pragma once

#include "model/review/proposal.h"

#include <QMultiHash>

namespace axiomat {

/// How a related pair of classes is to be stated.
struct RelationChoice {
    enum class Form { Existential, DomainAndRange };

    QString property;        ///< the IRI of an object property, or the name of one to be found or made
    bool isReversed = false; ///< whether it leads from the proposal's object to its subject
    Form form = Form::Existential;
};

/// The id of the proposal that two classes are related. It is that of the unordered pair, whatever axioms state it.
QString relationId(const Terms& terms, TermId first, TermId second);

/// Makes proposals of related pairs. Making one reads the ontology's object properties, so keep it for many pairs.
class RelationProposer {
public:
    explicit RelationProposer(const Names& names);

    /// With id, kind, subject, object, labels and axioms. A property that the ontology lacks is declared among them.
    /// Throws Error for a name that is empty or means several properties.
    Proposal propose(TermId subject, TermId object, const RelationChoice& choice) const;
    /// The same proposal with other axioms.
    Proposal revised(Proposal proposal, const RelationChoice& choice) const;

private:
    Names m_names;
    QMultiHash<QString, TermId> m_properties; ///< by folded name
};

} // namespace axiomat
