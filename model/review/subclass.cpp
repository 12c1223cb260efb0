#include "model/review/subclass.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/syntax/functional.h"

namespace axiomat {

using enum Construct;

Axiom subclassAxiom(Terms& terms, const QString& childIri, const QString& parentIri)
{
    return make(SubClassOf, namedClass(terms.iri(childIri)), namedClass(terms.iri(parentIri)));
}

QString subclassId(Terms& terms, const QString& childIri, const QString& parentIri)
{
    return proposalId(terms, {subclassAxiom(terms, childIri, parentIri)});
}

Proposal reversedSubclass(Terms& terms, Proposal proposal)
{
    proposal.axioms.removeAll(functionalText(terms, subclassAxiom(terms, proposal.subject, proposal.object)));
    std::swap(proposal.subject, proposal.object);
    std::swap(proposal.subjectLabel, proposal.objectLabel);
    proposal.axioms.prepend(functionalText(terms, subclassAxiom(terms, proposal.subject, proposal.object)));
    return proposal;
}

SubclassProposer::SubclassProposer(const Ontology& ontology) : m_ontology(&ontology), m_style(LabelStyle::of(ontology))
{
}

Proposal SubclassProposer::propose(const ClassOrTerm& child, const ClassOrTerm& parent) const
{
    if (child.iri == parent.iri)
        throw Error(Tr::tr("“%1” cannot be its own parent.").arg(child.label));
    Terms& terms = m_ontology->terms();
    QStringList axioms{functionalText(terms, subclassAxiom(terms, child.iri, parent.iri))};
    for (const ClassOrTerm& end : {child, parent}) {
        const TermId cls = terms.iri(end.iri);
        if (m_ontology->isClass(cls) || terms.isReserved(cls))
            continue;
        axioms << functionalText(terms, make(Declaration, namedClass(cls)))
               << functionalText(terms, make(AnnotationAssertion, leaf(AnnotationProperty, "rdfs:label"_term),
                                             leaf(Iri, cls), leaf(Literal, m_style.literalFor(terms, end.label))));
    }
    return {.id = subclassId(terms, child.iri, parent.iri),
            .kind = ProposalKind::Subclass,
            .subject = child.iri,
            .object = parent.iri,
            .subjectLabel = child.label,
            .objectLabel = parent.label,
            .axioms = axioms};
}

Proposal SubclassProposer::withParent(Proposal proposal, const ClassOrTerm& parent) const
{
    proposal.axioms = propose(childOf(proposal), parent).axioms;
    proposal.object = parent.iri;
    proposal.objectLabel = parent.label;
    for (const ParentOption& option : std::as_const(proposal.alternatives)) {
        if (option.parent.iri == parent.iri)
            proposal.confidence = option.confidence;
    }
    return proposal;
}

} // namespace axiomat
