#pragma once

#include "learners/taxonomy/paper/hitmodel.h"

namespace axiomat {

/// Rates each child under every other term, on all cores, and keeps its best few parents. Terms that were never found
/// and those known to be above or below the child are left out.
std::vector<std::vector<ParentCandidate>> bestParents(const TermSet& terms, std::span<const TermIndex> children,
                                                      const HitSource& source, const HitModel& model,
                                                      const Progress& progress);

/// For a source that cannot count all pairs: no more than `budget` of those whose terms meet, spread over the children.
std::vector<IsAEdge> shortlistOf(const TermSet& terms, std::span<const TermIndex> children, const HitSource& source,
                                 qint64 budget, const Progress& progress);

/// bestParents() among the pairs of a shortlist.
std::vector<std::vector<ParentCandidate>> bestParentsAmong(std::span<const IsAEdge> shortlist,
                                                           std::span<const TermIndex> children, const HitSource& source,
                                                           const HitModel& model, const Progress& progress);

} // namespace axiomat
