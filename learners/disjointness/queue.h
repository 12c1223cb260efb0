#pragma once

#include "learners/disjointness/rater.h"
#include "model/base/error.h"

namespace axiomat {

struct QueueOptions {
    qint64 limit = 0; ///< 0 for all
    double minConfidence = 0;
    std::optional<Taxonomy::Node> branch; ///< both classes of a pair lie below it
};

struct QueuedPair {
    ClassPair pair;
    double confidence = 0;
    bool siblings = false;
    qint64 settles = 0;
};

struct PairQueue {
    std::vector<QueuedPair> pairs; ///< best first; none follows from another
    std::vector<Diagnostic> diagnostics;
};

/// Siblings first; then what is likely and settles much.
bool ranksBefore(const QueuedPair& left, const QueuedPair& right);

/// The most general pairs that are open, undecided and believed. The search starts from siblings, from the top down,
/// and goes below a pair only if that one does not qualify. With a limit it looks at a bounded number of pairs;
/// without, it throws Error if there are too many.
PairQueue buildQueue(PairRater& rater, const QueueOptions& options, const Progress& progress);

} // namespace axiomat
