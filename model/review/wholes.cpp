#include "model/review/wholes.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/review/record.h"

#include <QHash>

namespace axiomat {
namespace {

/// The subjects of what the proposal has asserted.
QSet<TermId> broughtBy(const Graph& graph, const QString& proposalId)
{
    QSet<TermId> brought;
    for (const Record& record : recordsOf(graph, proposalId)) {
        if (record.verdict == Verdict::Accepted)
            brought << graph.object(record.node, "owl:annotatedSource"_term);
    }
    return brought;
}

std::vector<bool> termsUsedByOthers(const Graph& graph, const QString& proposalId)
{
    std::vector<bool> isUsed(graph.terms().size());
    graph.forEach([&](const Triple& triple) {
        for (const TermId term : {triple.subject, triple.predicate, triple.object})
            isUsed[term] = true;
    });
    for (const TermId own : broughtBy(graph, proposalId))
        isUsed[own] = false;
    return isUsed;
}

/// A reopened decision leaves its wholes behind as declarations, and those may be used again.
bool isMoreThanDeclared(const Graph& graph, TermId individual)
{
    const Triple declaration{individual, "rdf:type"_term, "owl:NamedIndividual"_term};
    return graph.about(individual).size() > (graph.contains(declaration) ? 1U : 0U) ||
           !graph.pointingAt(individual).empty();
}

Error takenError(const Proposal& proposal, const QString& iri)
{
    return Error(Tr::tr("“%1” would bring an individual %2, but something else has that IRI by now. Give the concept "
                        "another name.")
                     .arg(proposal.subjectLabel, iri));
}

} // namespace

WholeIris::WholeIris(const Ontology& withAboxes, QString proposalId, const ConceptDraft& draft)
    : m_ontology(withAboxes), m_proposalId(std::move(proposalId))
{
    for (const ConceptDraft::Part& part : draft.parts)
        m_reserved << m_ontology.terms().iri(part.property.iri);
}

TermId WholeIris::next(const QString& key, TermId cls)
{
    if (m_isInGraph.empty())
        m_isInGraph = termsUsedByOthers(m_ontology.graph(), m_proposalId);
    Terms& terms = m_ontology.terms();
    const QString name = key + '_' + toQString(localName(terms.text(cls)));
    TermId iri = terms.iri(name);
    for (int number = 2; m_reserved.contains(iri) || (iri < m_isInGraph.size() && m_isInGraph[iri]); ++number)
        iri = terms.iri(name + '_' + QString::number(number));
    m_reserved << iri;
    return iri;
}

void checkWholesAreFree(const Ontology& ontology, std::span<const Proposal> accepted)
{
    Terms& terms = ontology.terms();
    QHash<TermId, const Proposal*> owners;
    for (const Proposal& proposal : accepted) {
        if (!hasConcept(proposal) || conceptIn(proposal).kind != ConceptDraft::Kind::Composite)
            continue;
        const QSet<TermId> own = broughtBy(ontology.graph(), proposal.id);
        for (const Axiom& axiom : parseAxioms(terms, proposal.axioms)) {
            if (!axiom.is(Construct::ClassAssertion))
                continue;
            const TermId whole = axiom[1].term;
            if (!own.contains(whole) && isMoreThanDeclared(ontology.graph(), whole))
                throw takenError(proposal, terms.string(whole));
            owners[whole] = &proposal;
        }
    }
    if (owners.isEmpty())
        return;
    for (const Proposal& proposal : accepted) {
        for (const Axiom& axiom : parseAxioms(terms, proposal.axioms)) {
            forEachLeaf(axiom, [&](const Expression& each) {
                if (const Proposal* owner = owners.value(each.term, &proposal); owner != &proposal)
                    throw takenError(*owner, terms.string(each.term));
            });
        }
    }
}

} // namespace axiomat
