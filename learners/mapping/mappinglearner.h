#pragma once

#include "learners/core/learner.h"

namespace axiomat {

constexpr auto mappingLearnerId = "mappings";

/// Maps the classes and properties of the open ontology to those of another.
const Learner& mappingLearner();

/// Its options without those that only cut a run short.
std::vector<Parameter> nearestParameters();

/// The option that names the other ontology.
Parameter targetParameter();

} // namespace axiomat
