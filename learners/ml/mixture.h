#pragma once

#include "model/base/progress.h"

#include <cstdint>
#include <span>
#include <vector>

namespace axiomat {

/// A set of traits, numbered from 0, and how many things have just these.
struct TraitSet {
    std::vector<std::uint32_t> traits;
    double count = 1;
};

struct Partition {
    std::vector<std::size_t> clusterOf; ///< by set
    double logLikelihood = 0;
};

/// The best of several runs of EM on a mixture of multinomials. Unlike a mixture of normals, it takes no notice of the
/// traits that a thing lacks, which suits data in which most facts are simply not stated.
Partition partitionByTraits(std::span<const TraitSet> sets, std::size_t traitCount, std::size_t clusters, unsigned seed,
                            const Progress& progress);

} // namespace axiomat
