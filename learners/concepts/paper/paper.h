#pragma once

#include "learners/concepts/foundconcept.h"
#include "learners/core/parameter.h"

namespace axiomat {

/// The thresholds of the paper's method.
std::vector<Parameter> paperConceptParameters();

/// What the clusters and the five operators of the BOEMIE paper find, the most confident first. `arguments` are
/// resolved, and have the seed too.
std::vector<FoundConcept> paperConcepts(const InstanceData& data, const Arguments& arguments, const Progress& progress);

} // namespace axiomat
