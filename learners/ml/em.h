#pragma once

#include "model/base/progress.h"

#include <cstdint>
#include <vector>

namespace axiomat {

/// One nominal attribute and any number of numeric ones.
struct MixedVector {
    std::uint32_t category = 0;
    std::vector<std::pair<std::uint32_t, double>> numbers; ///< by attribute, sorted; the others are 0

    bool operator==(const MixedVector&) const = default;
    bool operator<(const MixedVector& other) const
    {
        return category != other.category ? category < other.category : numbers < other.numbers;
    }
};

struct EmOptions {
    int clusters = 0; ///< 0 leaves the number to 10-fold cross-validation
    int mostClusters = 30;
    std::uint32_t seed = 1;
};

struct EmClusters {
    int count = 0;
    std::vector<int> clusterOf; ///< the likeliest, for each vector
    double logLikelihood = 0;   ///< the mean over the vectors
};

/// Expectation maximisation with Weka's model and defaults: independent attributes, normal or nominal. Equal vectors
/// share their work. With thousands of different ones, the model is fitted to a sample and then applied to all.
EmClusters clusterByEm(const std::vector<MixedVector>& vectors, const EmOptions& options,
                       const Progress& progress = {});

} // namespace axiomat
