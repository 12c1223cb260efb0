#pragma once

#include "learners/concepts/foundconcept.h"
#include "learners/core/parameter.h"
#include "model/base/progress.h"

namespace axiomat {

/// Specialisations, generalisations, groups and composites without near-duplicates, ranked by how much each explains.
/// `arguments` are resolved. Throws Cancelled.
std::vector<FoundConcept> discoverConcepts(const InstanceData& data, const Arguments& arguments,
                                           const Progress& progress);
std::vector<Parameter> discoveryParameters();

} // namespace axiomat
