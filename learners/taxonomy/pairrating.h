#pragma once

#include "learners/taxonomy/method.h"

namespace axiomat {

/// IsAMethod::ratePairs() for pairs as users list them: a term with itself teaches nothing, and gets 0.
std::vector<double> rateAnyPairs(const IsAMethod& method, std::vector<LabelledEdge> training,
                                 std::span<const IsAEdge> test, const Progress& progress);

/// Over the method that `make` gives for the terms of the sets. It is not told the ontologies' edges, which would give
/// the labels away.
std::unique_ptr<Experiment> isAExperiment(std::span<const LabelledSet> sets,
                                          const std::function<std::unique_ptr<IsAMethod>(const TermSet&)>& make,
                                          const Progress& progress);

} // namespace axiomat
