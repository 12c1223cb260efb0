#pragma once

#include "learners/core/experiment.h"

#include <array>

namespace axiomat::matching {

/// What is measured on two entities. A feature that speaks against their equivalence has values below zero.
enum Feature : std::uint8_t {
    Likeness,
    InContext,
    SameWords,
    SameName,
    OnlyKind,
    Recurring,
    NoRival,
    OtherNumber,
    WordsAdded,
    OtherDirection,
    LittleOverlap,
    Synonym,
    Definition,
    Instances,
    Parents,
    OtherParents,
    Children,
    OtherShape,
    IsProperty,
    Domains,
    Ranges,
    OtherKind,
    BothInUse,
    SameProperties,
    Carrier,
    Hollow,
    Bridged,
    OnlyBridged,
    Referenced,
    KeptApart,
    Exemplars,
    FeatureCount,
};

/// NaN where a feature cannot be measured.
using Values = std::array<float, FeatureCount>;

struct FeatureEntry : FeatureInfo {
    double presumed; ///< the weight that training starts from and is drawn towards
    /// For a value other than zero, with %1 and %2 for the two or with neither. Empty where the value decides the
    /// words.
    QString statement;
};
const std::array<FeatureEntry, FeatureCount>& featureEntries();
/// The ids and titles of what can be switched off.
std::vector<std::pair<QString, QString>> featureFamilies();

} // namespace axiomat::matching
