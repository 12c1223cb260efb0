#pragma once

#include "learners/ml/calibration.h"
#include "learners/ml/svm.h"
#include "learners/taxonomy/paper/hits.h"

namespace axiomat {

/// The paper's classifier of hit counts. Immutable, so any threads may use it.
struct HitModel {
    /// Learns from equally many positive and negative pairs, drawn from those whose terms were both found.
    /// Throws Error if there are too few.
    static HitModel train(const HitSource& source, std::span<const LabelledEdge> pairs, const SvmSettings& settings,
                          std::uint64_t seed, const Progress& progress);

    std::vector<double> marginsOf(std::span<const HitCounts> counts, const Progress& progress) const;

    Svm svm;
    Sigmoid sigmoid; ///< rising; from a margin to the confidence among balanced pairs
};

} // namespace axiomat
