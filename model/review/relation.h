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

    bool operator==(const RelationChoice&) const = default;
};

/// `A axm:relatedTo B`, in the order of the IRIs: what is said of a pair before any property is chosen.
Axiom relatedPair(const Terms& terms, TermId first, TermId second);
bool isRelatedPair(const Axiom& axiom);

/// The choice that a proposal's axioms show, with the property by its IRI or, if it is new, by its name.
RelationChoice choiceIn(const Names& names, const Proposal& proposal);

/// The id of the proposal that two classes are related. It is that of the unordered pair, whatever axioms state it.
QString relationId(const Terms& terms, TermId first, TermId second);

/// Makes proposals of related pairs. Making one reads the ontology's object properties, so keep it for many pairs.
class RelationProposer {
public:
    explicit RelationProposer(const Names& names);

    /// With id, kind, subject, object, labels and axioms. A property that the ontology lacks is declared among them.
    /// Throws Error for a name that is empty or means several properties.
    Proposal propose(TermId subject, TermId object, const RelationChoice& choice) const;
    /// The same proposal with other axioms; its subject is then the class that the property leads from.
    Proposal revised(Proposal proposal, const RelationChoice& choice) const;

    /// The names of the ontology's object properties, sorted; the IRI where a name is not unique.
    QStringList propertyNames() const;
    /// A property, given as RelationChoice takes it, in the form that propertyNames() has.
    QString nameOf(const QString& property) const;

private:
    TermId findOrDeclare(const QString& property, TermId beside, std::vector<Axiom>& declarations) const;

    Names m_names;
    QMultiHash<QString, TermId> m_properties; ///< by folded name
};

} // namespace axiomat
