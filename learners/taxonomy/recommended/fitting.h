#pragma once

#include "learners/taxonomy/recommended/ranking.h"

namespace axiomat::isa {

/// Terms with their true direct edges.
struct Lesson {
    const Clues* clues;
    std::vector<IsAEdge> gold; ///< sorted
};

Weights fitWeights(std::span<const Lesson> lessons, const Progress& progress);

} // namespace axiomat::isa
