#include "learners/taxonomy/dag.h"

namespace axiomat {

Upward::Upward(std::size_t terms, std::span<const IsAEdge> edges) : m_parents(terms), m_isReached(terms)
{
    for (const IsAEdge edge : edges)
        add(edge);
}

const std::vector<TermIndex>& Upward::closure(TermIndex term)
{
    for (const TermIndex each : m_reached)
        m_isReached[each] = false;
    m_reached = {term};
    m_isReached[term] = true;
    for (std::size_t next = 0; next < m_reached.size(); ++next) {
        for (const TermIndex parent : m_parents[m_reached[next]]) {
            if (!m_isReached[parent]) {
                m_isReached[parent] = true;
                m_reached.push_back(parent);
            }
        }
    }
    return m_reached;
}

bool Upward::leadsUp(TermIndex lower, TermIndex upper)
{
    closure(lower);
    return m_isReached[upper];
}

std::vector<RatedEdge> selectDag(const TermSet& terms, std::span<const RatedEdge> candidates, Thresholds least,
                                 const Progress& progress)
{
    Upward graph(terms.terms.size(), terms.known);
    std::vector<RatedEdge> chosen;
    for (const RatedEdge& candidate : candidates) {
        progress.checkStop();
        const IsAEdge edge = candidate.edge;
        if (candidate.confidence < (graph.parents(edge.child).empty() ? least.first : least.further) ||
            edge.child == terms.root || graph.leadsUp(edge.parent, edge.child) ||
            graph.leadsUp(edge.child, edge.parent))
            continue;
        graph.add(edge);
        chosen.push_back(candidate);
    }
    // Weaker edges may have made a shortcut of a stronger one.
    std::erase_if(chosen, [&](const RatedEdge& each) {
        progress.checkStop();
        graph.remove(each.edge);
        const bool isShortcut = graph.leadsUp(each.edge.child, each.edge.parent);
        if (!isShortcut)
            graph.add(each.edge);
        return isShortcut;
    });
    return chosen;
}

} // namespace axiomat
