#pragma once

#include "learners/disjointness/examples.h"
#include "learners/ml/calibration.h"

#include <array>

namespace axiomat {

/// The ways of rating that training compares.
enum Rating : std::size_t {
    UnlessRelated, ///< yes unless the ontology shows an overlap
    Paper,
    Recommended,
    WithOutside,    ///< Recommended, with the documents and the tags
    AfterRandom,    ///< Recommended, after answers on pairs drawn at random
    AfterUncertain, ///< Recommended, after answers on the pair that it was least sure of each time
    RatingCount,
};
constexpr std::size_t simulatedAnswers = 50;

/// An outcome and the pair that it is about.
struct RatedPair {
    Outcome outcome;
    const LabelledPair* pair;
};
/// Each rating's runs over one table. Answered pairs are left out of their run, and only closed tables are answered.
using HeldOut = std::array<std::vector<std::vector<RatedPair>>, RatingCount>;

/// Rates each table with models that were made without its ontology.
std::vector<HeldOut> leaveOneOut(std::span<const ExampleTable> tables, const Progress& progress);

struct DisjointnessModel;
/// From all tables, or from all but those of one ontology.
DisjointnessModel modelOf(std::span<const ExampleTable> tables, const QString& leftOut, const Progress& progress);

} // namespace axiomat
