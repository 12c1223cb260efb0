#pragma once

#include "learners/core/experiment.h"
#include "learners/core/parameter.h"

namespace axiomat {

/// Measures the labelled pairs of classes. Throws Error with the line of an unknown class.
std::unique_ptr<Experiment> disjointnessExperiment(std::span<const LabelledSet> sets, const Arguments& arguments,
                                                   const Progress& progress);

} // namespace axiomat
