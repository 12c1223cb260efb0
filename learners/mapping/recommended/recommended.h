#pragma once

#include "learners/core/supervised.h"
#include "learners/mapping/method.h"

namespace axiomat {

/// Names, synonyms, WordNet, definitions, individuals, neighbours, domains and ranges, a background ontology and
/// exemplars, in one model. Throws Error or Cancelled.
std::unique_ptr<MappingMethod> recommendedMapping(const MappingTask& task, const Arguments& arguments,
                                                  const Progress& progress);
std::vector<Parameter> recommendedMappingParameters();

const Trainer& mappingTrainer();

} // namespace axiomat
