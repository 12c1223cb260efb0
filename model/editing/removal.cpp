#include "model/editing/removal.h"

#include "model/editing/draft.h"
#include "model/mapping/axiomreader.h"
#include "model/review/record.h"
#include "model/review/reviewterms.h"

#include <set>

namespace axiomat {
namespace {

/// Whether the triple is an axiom that may have an expression as its subject.
bool linksExpressions(const Triple& triple)
{
    constexpr std::array links{
        "rdfs:subClassOf"_term,          "owl:equivalentClass"_term,    "owl:disjointWith"_term, "owl:hasKey"_term,
        "rdfs:subPropertyOf"_term,       "owl:equivalentProperty"_term, "rdfs:domain"_term,      "rdfs:range"_term,
        "owl:propertyDisjointWith"_term, "owl:propertyChainAxiom"_term};
    return std::ranges::count(links, triple.predicate) > 0;
}

/// Whether the triple's subject is a node that stands for a whole axiom.
bool headsNode(const Triple& triple)
{
    constexpr std::array types{
        "owl:Axiom"_term,        "owl:AllDisjointClasses"_term,        "owl:AllDisjointProperties"_term,
        "owl:AllDifferent"_term, "owl:NegativePropertyAssertion"_term, "swrl:Imp"_term};
    return triple.predicate == "rdf:type"_term && std::ranges::count(types, triple.object) > 0;
}

/// Gathers triples to remove, and all that would be left dangling without them.
class Sweep {
public:
    Sweep(const Graph& graph, std::vector<Triple> heads) : m_graph(graph), m_pending(std::move(heads))
    {
        while (!m_pending.empty()) {
            const Triple triple = m_pending.back();
            m_pending.pop_back();
            if (graph.contains(triple) && m_gone.insert(triple).second)
                follow(triple);
        }
    }

    std::vector<Triple> triples() const { return {m_gone.begin(), m_gone.end()}; }

private:
    void follow(const Triple& triple)
    {
        for (const TermId node : reificationsOf(m_graph, triple))
            drop(node);
        if (headsNode(triple) || (linksExpressions(triple) && isLoose(triple.subject)) || isIdleNote(triple.subject))
            drop(triple.subject);
        if ((triple.predicate != "owl:annotatedSource"_term || isExpression(triple.object)) && isLoose(triple.object))
            drop(triple.object);
    }

    bool isExpression(TermId node) const
    {
        return m_graph.contains({node, "rdf:type"_term, "owl:Restriction"_term}) ||
               m_graph.contains({node, "rdf:type"_term, "owl:Class"_term}) ||
               m_graph.object(node, "owl:inverseOf"_term) != noTerm;
    }

    bool isLoose(TermId node) const
    {
        const auto holds = [&](const Triple& triple) { return !m_gone.contains(triple); };
        const auto states = [&](const Triple& triple) { return holds(triple) && linksExpressions(triple); };
        return m_graph.terms().isBlank(node) && std::ranges::none_of(m_graph.pointingAt(node), holds) &&
               std::ranges::none_of(m_graph.about(node), states);
    }

    /// Whether the node annotates a triple that stays, and has no annotation left.
    bool isIdleNote(TermId node) const
    {
        const auto isIdle = [&](const Triple& triple) {
            return m_gone.contains(triple) || triple.predicate == "rdf:type"_term ||
                   triple.predicate == "owl:annotatedSource"_term || triple.predicate == "owl:annotatedProperty"_term ||
                   triple.predicate == "owl:annotatedTarget"_term;
        };
        return m_graph.contains(annotatedTriple(m_graph, node)) && std::ranges::all_of(m_graph.about(node), isIdle);
    }

    void drop(TermId node)
    {
        if (m_dropped.insert(node).second)
            std::ranges::copy(m_graph.about(node), std::back_inserter(m_pending));
    }

    const Graph& m_graph;
    std::vector<Triple> m_pending;
    std::set<Triple> m_gone;
    std::set<TermId> m_dropped;
};

/// The nodes that carry the annotations of an axiom.
std::vector<TermId> carriersOf(const Graph& graph, const Triple& head)
{
    return headsNode(head) ? std::vector{head.subject} : reificationsOf(graph, head);
}

/// The proposals whose decisions assert nothing once these statements are gone.
QStringList emptiedDecisions(const Graph& own, const std::vector<Triple>& heads)
{
    std::set<TermId> leaving;
    std::set<QString> ids;
    for (const Triple& head : heads) {
        for (const TermId node : carriersOf(own, head)) {
            leaving.insert(node);
            for (const TermId property : {"axm:proposal"_term, "axm:standsFor"_term}) {
                for (const TermId id : own.objects(node, property))
                    ids.insert(own.terms().string(id));
            }
        }
    }
    const auto stillAsserts = [&](const Record& record) {
        return !leaving.contains(record.node) &&
               !isReviewTerm(own.terms(), annotatedTriple(own, record.node).predicate);
    };
    QStringList emptied;
    for (const QString& id : ids) {
        const std::vector<Record> records = recordsOf(own, id);
        if (!records.empty() && std::ranges::none_of(records, stillAsserts))
            emptied << id;
    }
    return emptied;
}

} // namespace

ChangeSet withoutStatements(const Ontology& ontology, const std::vector<Triple>& heads)
{
    Draft draft(ontology);
    if (const QStringList emptied = emptiedDecisions(ontology.own(), heads); !emptied.isEmpty())
        draft.apply(reopen(ontology, emptied));
    const Graph& own = draft.ontology().own();
    draft.apply(own.effectOf({}, Sweep(own, heads).triples()));
    return draft.change();
}

std::vector<std::vector<Expression>> authorsAnnotations(const Ontology& ontology, const std::vector<Triple>& heads)
{
    const Graph& own = ontology.own();
    AxiomReader reader(own);
    std::vector<std::vector<Expression>> sets;
    for (const Triple& head : heads) {
        for (const TermId node : carriersOf(own, head)) {
            std::vector<Expression> notes = reader.annotationsOn(node);
            if (own.object(node, "axm:status"_term) != noTerm)
                std::erase_if(notes, [&](const Expression& note) { return isPartOfRecord(own.terms(), note[0].term); });
            if (!notes.empty() && std::ranges::count(sets, notes) == 0)
                sets.push_back(std::move(notes));
        }
    }
    return sets;
}

} // namespace axiomat
