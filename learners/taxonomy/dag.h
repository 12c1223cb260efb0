#pragma once

#include "learners/taxonomy/method.h"

namespace axiomat {

/// Edges between terms, with what lies above each. A question costs the number of a term's ancestors. For one thread.
class Upward {
public:
    Upward(std::size_t terms, std::span<const IsAEdge> edges);

    void add(IsAEdge edge) { m_parents[edge.child].push_back(edge.parent); }
    void remove(IsAEdge edge) { std::erase(m_parents[edge.child], edge.parent); }
    const std::vector<TermIndex>& parents(TermIndex term) const { return m_parents[term]; }
    /// The term itself first, then all above it, each once. Valid until the next question.
    const std::vector<TermIndex>& closure(TermIndex term);
    /// True also for a term and itself.
    bool leadsUp(TermIndex lower, TermIndex upper);

private:
    std::vector<std::vector<TermIndex>> m_parents;
    std::vector<TermIndex> m_reached;
    std::vector<bool> m_isReached;
};

struct RatedEdge {
    IsAEdge edge;
    double confidence;
};

struct Thresholds {
    double first;   ///< for a term that has no parent yet
    double further; ///< for any other
};

/// Takes the edges in their order, which is best first, passing over those that would close a cycle. Of the result,
/// which keeps that order, none follows from the others and the known ones.
std::vector<RatedEdge> selectDag(const TermSet& terms, std::span<const RatedEdge> candidates, Thresholds least,
                                 const Progress& progress = {});

} // namespace axiomat
