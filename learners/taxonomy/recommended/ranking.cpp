#include "learners/taxonomy/recommended/ranking.h"

#include <algorithm>

namespace axiomat::isa {

namespace {

/// A head may also be one item of a name that lists things, which says much less.
bool holdsWholeName(const TermNames& names, TermIndex child, TermIndex parent)
{
    const std::vector<Stem> longer = names.stemsOf(names[child].words);
    const std::vector<Stem> shorter = names.stemsOf(names[parent].words);
    return shorter.size() < longer.size() && std::ranges::includes(longer, shorter);
}

/// A known leaf has no children to speak for it, so in company "red wine" would go beside "wine" and not below it.
std::vector<bool> termsNamedAfterALeaf(const Clues& clues, std::span<const IsAEdge> known, const Progress& progress)
{
    const std::size_t count = clues.names().size();
    std::vector<bool> hasParent(count);
    std::vector<bool> hasChild(count);
    for (const IsAEdge edge : known)
        hasParent[edge.child] = hasChild[edge.parent] = true;
    std::vector<bool> isNamedSo(count);
    for (TermIndex child = 0; child < count; ++child) {
        progress.checkStop();
        isNamedSo[child] = !hasParent[child] && std::ranges::any_of(clues.candidatesFor(child), [&](TermIndex parent) {
            return hasParent[parent] && !hasChild[parent] && holdsWholeName(clues.names(), child, parent) &&
                   clues.valuesOf({child, parent})[Head] > 0;
        });
    }
    return isNamedSo;
}

} // namespace

Ranking::Ranking(const Clues& clues, const Weights& weights, std::span<const IsAEdge> known, const Progress& progress)
    : m_clues(clues), m_model(2 * known.size() > clues.names().size() ? weights.placing : weights.inCompany),
      m_alone(weights.alone), m_company(clues, firstBeliefs(clues, weights.alone, known, progress)),
      m_knownParents(clues.names().size()), m_isRatedAlone(termsNamedAfterALeaf(clues, known, progress))
{
    for (const IsAEdge edge : clues.set().known)
        m_knownParents[edge.child].push_back(edge.parent);
}

ParentOptions Ranking::optionsFor(TermIndex child) const
{
    return {m_clues, m_isRatedAlone[child] ? nullptr : &m_company, child, m_knownParents[child]};
}

} // namespace axiomat::isa
