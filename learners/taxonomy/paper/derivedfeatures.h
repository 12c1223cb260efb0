#pragma once

#include "learners/taxonomy/paper/hits.h"

namespace axiomat {

/// Six for each two of the six counts.
constexpr std::size_t derivedFeatureCount = 90;

/// Equation 1 of Damaševičius 2009. Two counts of 0 compare as any two equal counts do.
void appendDerivedFeatures(const HitCounts& counts, std::vector<double>& features);
/// In the same order.
std::vector<FeatureInfo> derivedFeatureInfo();

/// Without its value: the id and title of one of the six counts.
Measure measureOf(std::size_t query);

} // namespace axiomat
