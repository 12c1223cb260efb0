#pragma once

#include "learners/concepts/paper/survey.h"

namespace axiomat::boemie {

/// The composite concepts that the filter makes of the clusters, and a group for each cluster's individuals that have
/// no class.
std::vector<FoundConcept> filterClusters(const Survey& survey, const EmClusters& clusters);

// The five operators. `type` is a position in InstanceData::classes.

std::vector<FoundConcept> specialiseByContext(const Survey& survey, std::uint32_t type);
std::vector<FoundConcept> specialiseByValues(const Survey& survey, std::uint32_t type);
std::vector<FoundConcept> generalise(const Survey& survey);
std::vector<FoundConcept> extendByContext(const Survey& survey, std::uint32_t type);
std::vector<FoundConcept> reduceByProperty(const Survey& survey, std::uint32_t type);

} // namespace axiomat::boemie
