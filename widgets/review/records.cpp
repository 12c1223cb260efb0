#include "widgets/review/records.h"

#include "learners/concepts/conceptlearner.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/review/mapping.h"
#include "model/review/relation.h"
#include "model/review/subclass.h"
#include "widgets/text/richtext.h"

namespace axiomat {
namespace {

Proposal proposalOfMapping(Mapping mapping, const Names& names)
{
    Terms& terms = names.ontology().terms();
    mapping.subject.label = names.label(terms.iri(mapping.subject.iri));
    return mappingProposal(terms, mapping, 0);
}

/// Of the classes that a concept's axioms declare, only the concept itself gets a label.
std::optional<Proposal> proposalOfConcept(const Decision& decision, const std::vector<Axiom>& axioms,
                                          const Terms& terms)
{
    for (const Axiom& axiom : axioms) {
        if (axiom.is(Construct::AnnotationAssertion) && axiom[0].term == "rdfs:label"_term &&
            std::ranges::count(axioms, make(Construct::Declaration, namedClass(axiom[1].term))) > 0)
            return Proposal{.kind = ProposalKind::Concept,
                            .subject = terms.string(axiom[1].term),
                            .subjectLabel = terms.string(axiom[2].term),
                            .axioms = decision.axioms};
    }
    return std::nullopt;
}

Proposal proposalOfAxioms(const Decision& decision, const Names& names)
{
    const std::vector<Axiom> axioms = parseAxioms(names.ontology().terms(), decision.axioms);
    if (decision.learner == conceptLearnerId) {
        if (const std::optional<Proposal> proposal = proposalOfConcept(decision, axioms, names.ontology().terms()))
            return *proposal;
    }
    std::vector<TermId> classes;
    for (const Axiom& axiom : axioms) {
        forEachLeaf(axiom, [&](const Expression& leaf) {
            if (leaf.is(Construct::Class))
                classes.push_back(leaf.term);
        });
    }
    Terms& terms = names.ontology().terms();
    if (!decision.subject.isEmpty())
        classes = {terms.iri(decision.subject), terms.iri(decision.object)};
    const std::optional<NamedEdge> edge = decision.subject.isEmpty() ? edgeIn(terms, decision.axioms) : std::nullopt;
    if (edge)
        classes = {terms.iri(edge->child.iri), terms.iri(edge->parent.iri)};
    if (classes.empty() || axioms.empty())
        throw Error(Tr::tr("The record names no class."));
    const auto kind = !decision.subject.isEmpty()                     ? ProposalKind::Relation
                      : axioms.front().is(Construct::DisjointClasses) ? ProposalKind::Disjointness
                                                                      : ProposalKind::Subclass;
    // A rejection has no property on record.
    Proposal proposal = isRelatedPair(axioms.front())
                            ? RelationProposer(names).propose(classes.front(), classes.back(), {"related to"})
                            : makeProposal(names, kind, classes.front(), classes.back(), axioms);
    if (edge && !edge->child.label.isEmpty())
        proposal.subjectLabel = edge->child.label;
    if (edge && !edge->parent.label.isEmpty())
        proposal.objectLabel = edge->parent.label;
    return proposal;
}

/// Takes out all but the first few axioms about individuals, of which a concept may have thousands, and says so.
QStringList abridge(QStringList& axioms)
{
    constexpr int maxShown = 10;
    int count = 0;
    axioms.removeIf([&](const QString& text) {
        return (text.startsWith(u"ClassAssertion(") || text.startsWith(u"ObjectPropertyAssertion(") ||
                text.startsWith(u"Declaration(NamedIndividual(")) &&
               ++count > maxShown;
    });
    return count > maxShown ? QStringList{Tr::tr("and %L1 more").arg(count - maxShown)} : QStringList();
}

} // namespace

std::vector<Decision> decisionsIn(const Ontology& ontology, const std::vector<Triple>& triples)
{
    return readDecisions(Ontology(Graph(ontology.graph().sharedTerms(), triples)));
}

QHash<QString, QString> rationalesIn(const Terms& terms, const std::vector<Triple>& triples)
{
    QHash<QString, QString> rationales;
    TermId lastId = noTerm;
    for (const Triple& triple : triples) {
        // Each axiom of a proposal has a record.
        if (triple.predicate != "axm:proposal"_term || std::exchange(lastId, triple.object) == triple.object)
            continue;
        const auto why = std::ranges::lower_bound(triples, Triple{triple.subject, "axm:rationale"_term, noTerm});
        const bool isGiven =
            why != triples.end() && why->subject == triple.subject && why->predicate == "axm:rationale"_term;
        rationales.insert(terms.string(triple.object), isGiven ? terms.string(why->object) : QString());
    }
    return rationales;
}

Proposal proposalOf(const Decision& decision, const Names& names)
{
    Proposal proposal =
        decision.mapping ? proposalOfMapping(*decision.mapping, names) : proposalOfAxioms(decision, names);
    proposal.id = decision.id;
    proposal.learner = decision.learner;
    proposal.confidence = decision.confidence;
    proposal.settles = 0;
    for (const QString& reason : decision.evidence.split('\n', Qt::SkipEmptyParts))
        proposal.evidence.push_back({.statement = reason});
    return proposal;
}

QString axiomLines(const Names& names, QStringList axioms,
                   const std::function<QString(const Names&, const Axiom&)>& render)
{
    const QStringList rest = abridge(axioms);
    try {
        QStringList lines;
        for (const Axiom& axiom : parseAxioms(names.ontology().terms(), axioms)) {
            // What only declares or names a new entity needs no line of its own.
            if (isLogicalAxiom(axiom.construct) || isRelatedPair(axiom))
                lines << render(names, axiom);
        }
        return (lines + rest).join('\n');
    } catch (const Error&) {
        return (axioms + rest).join('\n');
    }
}

QString axiomsHtml(const Names& names, QStringList axioms, const QPalette& palette)
{
    const QStringList rest = abridge(axioms);
    try {
        QStringList lines;
        for (const Axiom& axiom : parseAxioms(names.ontology().terms(), axioms))
            lines << manchesterHtml(names, axiom, palette);
        return (lines + rest).join("<br>");
    } catch (const Error&) {
        return textHtml((axioms + rest).join('\n'));
    }
}

QString mappingAxiomHtml(const Ontology& ontology, const QStringList& axioms, const QPalette& palette)
{
    return axiomsHtml(Names(ontology, {Names::shortIris}), axioms.mid(0, 1), palette);
}

} // namespace axiomat
