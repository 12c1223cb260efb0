#pragma once

#include "learners/relations/meetings.h"

namespace axiomat::relations {

/// docs/relations.md says what each measures.
enum Feature : std::size_t {
    LogLikelihood,
    SharedShare,
    Linking,
    PlainSentences,
    Exclusiveness,
    Distance,
    Listing,
    Bracketing,
    Prominence,
    NameLength,
    Siblings,
    FeatureCount
};

QString idOf(Feature feature);

/// The same whichever concept comes first.
std::vector<double> featuresOf(const MentionIndex& index, const MetPair& pair);

/// The features on logarithmic scales, each turned so that more speaks for a relation, as its explanation suggests.
std::vector<double> scaled(std::vector<double> features);

} // namespace axiomat::relations
