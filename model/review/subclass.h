#pragma once

#include "model/owl/newclasses.h"
#include "model/review/decision.h"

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

struct NamedEdge {
    ClassOrTerm child;
    ClassOrTerm parent;
};

/// The edge that a proposal's or decision's axioms state, if that is all their logic. An end has a label only if they
/// give it one. Throws Error.
std::optional<NamedEdge> edgeIn(Terms& terms, const QStringList& axioms);

/// Whether a reviewer has reversed a proposed edge or changed its parent.
bool isRevised(Terms& terms, const Proposal& proposal);
/// The edge as it was proposed; none for a revised proposal that was rebuilt from its record.
std::optional<NamedEdge> proposedEdge(Terms& terms, const Proposal& proposal);

/// The ontology with the classes that these axioms declare and label, so that they can be shown by name.
OntologyPtr withNewClasses(const Ontology& ontology, const QStringList& axioms);
/// The same for the terms in edges that were not accepted.
OntologyPtr withTermsOf(const Ontology& ontology, std::span<const Decision> decisions);

/// The same proposal with child and parent exchanged. Its id, confidence and evidence stay.
Proposal reversedSubclass(Terms& terms, Proposal proposal);

/// The end that accepting the edge would make a class of, the child first, with the label that it would get.
std::optional<ClassOrTerm> newTermOf(const Ontology& ontology, const Proposal& proposal);
/// The same proposal with another label for a term, wherever it has that. Its IRI stays. Throws Error if the label is
/// empty, or that of a class.
Proposal withTermLabelled(const Ontology& ontology, Proposal proposal, const ClassOrTerm& term);

/// Makes proposals of is-a edges. Making one reads every class, so keep it for many edges. The ontology must outlive
/// it.
class SubclassProposer {
public:
    explicit SubclassProposer(const Ontology& ontology);

    /// With id, kind, subject, object, labels and axioms. An end that is no class is declared and labelled among them.
    /// Throws Error if both are the same.
    Proposal propose(const ClassOrTerm& child, const ClassOrTerm& parent) const;
    /// The same proposal under another parent. Its id and evidence stay; its confidence is that of the alternative, if
    /// the parent is one. The proposed parent becomes an alternative. Throws Error if the parent is the child.
    Proposal withParent(Proposal proposal, const ClassOrTerm& parent) const;

private:
    const Ontology* m_ontology;
    LabelStyle m_style;
};

} // namespace axiomat
