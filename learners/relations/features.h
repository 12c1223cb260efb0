#pragma once

#include "learners/ml/adtree.h"
#include "learners/relations/meetings.h"

namespace axiomat::relations {

/// docs/relations.md says what each measures.
enum Feature : std::size_t {
    Sentences,
    Sections,
    LogLikelihood,
    Lift,
    HigherConfidence,
    LowerConfidence,
    Distance,
    Adjacency,
    Linking,
    Exclusiveness,
    InTitle,
    TitleTopic,
    InClosing,
    Listing,
    Bracketing,
    Prominence,
    LeadingProminence,
    Recurrence,
    Spread,
    NameLength,
    Siblings,
    Generality,
    FeatureCount
};

const QStringList& featureIds();
/// The way in which each feature may speak: the one that its explanation suggests.
std::vector<AdTree::Trend> featureTrends();

/// The same whichever concept comes first.
std::vector<double> featuresOf(const MentionIndex& index, const MetPair& pair);

} // namespace axiomat::relations
