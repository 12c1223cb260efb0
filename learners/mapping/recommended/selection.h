#pragma once

#include "learners/mapping/recommended/comparison.h"

namespace axiomat::matching {

/// A match adds to the expected F1 once its confidence passes half of that F1.
constexpr double leastEquivalence = 0.4;

struct RatedPair {
    IndexPair pair;
    double confidence;
    MatchRelation relation = MatchRelation::Equivalent;
};

/// Goes through pairs that are best first, and takes each that is undecided, confident enough and has both ends free.
/// Gives, for each pair, whether its ends were free when its turn came.
std::vector<bool> takeGreedily(const Comparison& comparison, std::span<const RatedPair> ranked, Alignment& taken);

/// The equivalences among pairs that are best first, and then, for the entities left over, close, broader and narrower
/// matches. Those that the filter refuses give way to the next best.
std::vector<Match> selectMatches(const Comparison& comparison, std::vector<RatedPair> ranked,
                                 const CoherenceFilter& filter);

} // namespace axiomat::matching
