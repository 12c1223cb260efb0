#pragma once

#include "learners/taxonomy/method.h"

#include <array>

namespace axiomat::isa {

/// What is measured on a child and a possible parent. A feature that speaks against the edge has values below zero.
enum Feature : std::uint8_t {
    // names
    Head,
    Ending,
    Listed,
    Compound,
    Paraphrase,
    SharedWords,
    Spelling,
    Narrower,
    LongName,
    ListName,
    // wordnet
    Hypernym,
    HeadHypernym,
    AnySense,
    NearestHypernym,
    Hyponym,
    RelatedSenses,
    // definitions
    Gloss,
    FirstSentence,
    DefinedByChild,
    DefinitionWords,
    OftenDefining,
    // patterns
    Pattern,
    PatternShare,
    HeadPattern,
    ReversedPattern,
    // distribution
    SimilarUse,
    CloseInUse,
    Commoner,
    // structure
    Shortcut,
    OtherHead,
    ManyKinds,
    ParentIsKind,
    Popular,
    LikeChildren,
    NeighboursParent,
    NamesakesParent,
    ParentsParent,
    Root,
    RootOfHub,
    RootOfCommon,
    FeatureCount,
};

/// NaN where a feature cannot be measured.
using Values = std::array<float, FeatureCount>;

struct FeatureEntry : FeatureInfo {
    double presumed;   ///< the weight that training starts from and is drawn towards
    QString statement; ///< for a value other than zero, with %1 for the child and %2 for the parent
};
const std::array<FeatureEntry, FeatureCount>& featureEntries();
/// The ids and titles of the families.
std::vector<std::pair<QString, QString>> featureFamilies();

/// The values of the features that are zero for nearly all pairs.
class Findings {
public:
    struct Finding {
        TermIndex parent;
        Feature feature;
        float value;
    };

    explicit Findings(std::size_t terms) : m_byChild(terms) {}

    /// Of several values for one feature the highest counts. Threads may note for different children at once.
    void note(IsAEdge edge, Feature feature, float value = 1);
    /// Must precede valuesOf().
    void sort();

    const std::vector<Finding>& of(TermIndex child) const { return m_byChild[child]; }
    /// Zero where nothing was noted.
    Values valuesOf(IsAEdge edge) const;

private:
    std::vector<std::vector<Finding>> m_byChild;
};

} // namespace axiomat::isa
