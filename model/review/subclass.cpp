#include "model/review/subclass.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/editing/annotationedits.h"
#include "model/mapping/axiomwriter.h"
#include "model/mapping/structure.h"
#include "model/review/finaliris.h"
#include "model/review/record.h"
#include "model/syntax/functional.h"

#include <QHash>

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

std::optional<NamedEdge> edgeIn(Terms& terms, const QStringList& axioms)
{
    std::optional<NamedEdge> edge;
    QHash<QString, QString> labels;
    for (const Axiom& axiom : parseAxioms(terms, axioms)) {
        if (axiom.is(AnnotationAssertion) && axiom[0].term == "rdfs:label"_term)
            labels[terms.string(axiom[1].term)] = terms.string(axiom[2].term);
        if (!isLogicalAxiom(axiom.construct))
            continue;
        if (edge || !axiom.is(SubClassOf) || !axiom[0].is(Class) || !axiom[1].is(Class))
            return std::nullopt;
        edge = {{terms.string(axiom[0].term)}, {terms.string(axiom[1].term)}};
    }
    if (edge) {
        edge->child.label = labels.value(edge->child.iri);
        edge->parent.label = labels.value(edge->parent.iri);
    }
    return edge;
}

bool isRevised(Terms& terms, const Proposal& proposal)
{
    return proposal.kind == ProposalKind::Subclass &&
           subclassId(terms, proposal.subject, proposal.object) != proposal.id;
}

std::optional<NamedEdge> proposedEdge(Terms& terms, const Proposal& proposal)
{
    QList<ClassOrTerm> parents{parentOf(proposal), childOf(proposal)};
    for (const ParentOption& option : proposal.alternatives)
        parents << option.parent;
    for (const ClassOrTerm& child : {childOf(proposal), parentOf(proposal)}) {
        for (const ClassOrTerm& parent : std::as_const(parents)) {
            if (subclassId(terms, child.iri, parent.iri) == proposal.id)
                return NamedEdge{child, parent};
        }
    }
    return std::nullopt;
}

OntologyPtr withNewClasses(const Ontology& ontology, const QStringList& axioms)
{
    std::vector<Triple> triples;
    AxiomWriter writer(ontology.terms(), triples);
    for (const Axiom& axiom : parseAxioms(ontology.terms(), axioms)) {
        const bool isNaming = (axiom.is(Declaration) && axiom[0].is(Class)) ||
                              (axiom.is(AnnotationAssertion) && axiom[0].term == "rdfs:label"_term);
        if (isNaming && ontology.kindOf(subjectOf(axiom)->term) == Iri)
            writer.add(axiom);
    }
    return triples.empty() ? std::make_shared<Ontology>(ontology)
                           : ontology.applied(ontology.own().effectOf(std::move(triples)));
}

OntologyPtr withTermsOf(const Ontology& ontology, std::span<const Decision> decisions)
{
    QStringList axioms;
    for (const Decision& decision : decisions) {
        if (decision.review.verdict != Verdict::Accepted && decision.axioms.size() > 1)
            axioms << decision.axioms;
    }
    return withNewClasses(ontology, axioms);
}

Proposal reversedSubclass(Terms& terms, Proposal proposal)
{
    proposal.axioms.removeAll(functionalText(terms, subclassAxiom(terms, proposal.subject, proposal.object)));
    std::swap(proposal.subject, proposal.object);
    std::swap(proposal.subjectLabel, proposal.objectLabel);
    proposal.axioms.prepend(functionalText(terms, subclassAxiom(terms, proposal.subject, proposal.object)));
    return proposal;
}

std::optional<ClassOrTerm> newTermOf(const Ontology& ontology, const Proposal& proposal)
{
    const std::vector<Axiom> axioms = withClassesMadeSince(ontology, parseAxioms(ontology.terms(), proposal.axioms));
    const std::optional<NamedEdge> edge = edgeIn(ontology.terms(), proposal.axioms);
    for (const ClassOrTerm& end : edge ? QList{edge->child, edge->parent} : QList<ClassOrTerm>()) {
        const TermId cls = ontology.terms().iri(end.iri);
        if (!ontology.isClass(cls) && std::ranges::count(axioms, make(Declaration, namedClass(cls))) > 0)
            return end;
    }
    return std::nullopt;
}

Proposal withTermLabelled(const Ontology& ontology, Proposal proposal, const ClassOrTerm& term)
{
    Terms& terms = ontology.terms();
    const QString label = storedName(term.label);
    if (label.isEmpty())
        throw Error(Tr::tr("The name is empty."));
    if (proposal.subject == term.iri || proposal.object == term.iri) {
        (proposal.subject == term.iri ? proposal.subjectLabel : proposal.objectLabel) = label;
        for (Axiom& axiom : parseAxioms(terms, std::exchange(proposal.axioms, {}))) {
            if (axiom.is(AnnotationAssertion) && axiom[0].term == "rdfs:label"_term &&
                axiom[1].term == terms.iri(term.iri)) {
                const LabelStyle asTyped{.language = std::string(terms.language(axiom[2].term))};
                axiom.operands[2].term = asTyped.literalFor(terms, label);
                checkLabelIsFree(
                    *withNewClasses(ontology, {functionalText(terms, make(Declaration, namedClass(axiom[1].term)))}),
                    axiom[1].term, axiom[2].term);
            }
            proposal.axioms << functionalText(terms, axiom);
        }
    }
    for (ParentOption& option : proposal.alternatives) {
        if (option.parent.iri == term.iri)
            option.parent.label = label;
    }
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
    Terms& terms = m_ontology->terms();
    QStringList axioms = propose(childOf(proposal), parent).axioms;
    // The child's class may have come with another decision, and an undo may take it away again.
    for (const Axiom& axiom : parseAxioms(terms, proposal.axioms)) {
        if (!isLogicalAxiom(axiom.construct) && m_ontology->isClass(subjectOf(axiom)->term) &&
            subjectOf(axiom)->term == terms.iri(proposal.subject))
            axioms << functionalText(terms, axiom);
    }
    if (const ParentOption former{parentOf(proposal), proposal.confidence};
        !isRevised(terms, proposal) && !proposal.alternatives.contains(former))
        proposal.alternatives.prepend(former);
    proposal.axioms = axioms;
    proposal.object = parent.iri;
    proposal.objectLabel = parent.label;
    for (const ParentOption& option : std::as_const(proposal.alternatives)) {
        if (option.parent.iri == parent.iri)
            proposal.confidence = option.confidence;
    }
    return proposal;
}

} // namespace axiomat
