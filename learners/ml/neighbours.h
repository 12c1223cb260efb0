#pragma once

#include "learners/ml/wordspace.h"

namespace axiomat {

/// For each point, up to `count` others with the highest positive dot product, nearest first. A point is compared
/// with about `searched` others: with all if there are no more, else with those in the regions around its own.
std::vector<std::vector<std::uint32_t>> nearestNeighbours(std::span<const Embedding> points, std::size_t count,
                                                          const Progress& progress, std::size_t searched = 8192);

} // namespace axiomat
