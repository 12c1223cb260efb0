#pragma once

#include "model/owl/newclasses.h"
#include "model/review/proposal.h"

namespace axiomat {

Axiom subclassAxiom(Terms& terms, const QString& childIri, const QString& parentIri);

/// The id of the proposal of an edge. It is that of the subclass axiom alone, so it stays when a term becomes a class.
QString subclassId(Terms& terms, const QString& childIri, const QString& parentIri);

inline ClassOrTerm childOf(const Proposal& proposal)
{
    return {proposal.subject, proposal.subjectLabel};
}

inline ClassOrTerm parentOf(const Proposal& proposal)
{
    return {proposal.object, proposal.objectLabel};
}

/// The same proposal with child and parent exchanged. Its id, confidence and evidence stay.
Proposal reversedSubclass(Terms& terms, Proposal proposal);

/// Makes proposals of is-a edges. Making one reads every class, so keep it for many edges. The ontology must outlive
/// it.
class SubclassProposer {
public:
    explicit SubclassProposer(const Ontology& ontology);

    /// With id, kind, subject, object, labels and axioms. An end that is no class is declared and labelled among them.
    /// Throws Error if both are the same.
    Proposal propose(const ClassOrTerm& child, const ClassOrTerm& parent) const;
    /// The same proposal under another parent. Its id and evidence stay; its confidence is that of the alternative, if
    /// the parent is one. Throws Error if that is the child.
    Proposal withParent(Proposal proposal, const ClassOrTerm& parent) const;

private:
    const Ontology* m_ontology;
    LabelStyle m_style;
};

} // namespace axiomat
