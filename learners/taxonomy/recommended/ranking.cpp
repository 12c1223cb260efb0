#include "learners/taxonomy/recommended/ranking.h"

namespace axiomat::isa {

Ranking::Ranking(const Clues& clues, const Weights& weights, std::span<const IsAEdge> known, const Progress& progress)
    : m_clues(clues), m_model(2 * known.size() > clues.names().size() ? weights.placing : weights.inCompany),
      m_company(clues, firstBeliefs(clues, weights.alone, known, progress)), m_knownParents(clues.names().size())
{
    for (const IsAEdge edge : clues.set().known)
        m_knownParents[edge.child].push_back(edge.parent);
}

ParentOptions Ranking::optionsFor(TermIndex child) const
{
    return {m_clues, &m_company, child, m_knownParents[child]};
}

} // namespace axiomat::isa
