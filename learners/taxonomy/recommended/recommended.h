#pragma once

#include "learners/core/supervised.h"
#include "learners/taxonomy/method.h"

namespace axiomat {

class Corpus;

/// Names, WordNet, definitions, patterns, use in text and the other terms' parents, in one model. The corpus may be
/// null. Throws Error or Cancelled.
std::unique_ptr<IsAMethod> recommendedMethod(const TermSet& terms, std::shared_ptr<const Corpus> corpus,
                                             const Arguments& arguments, const Progress& progress);
std::vector<Parameter> recommendedParameters();

const Trainer& taxonomyTrainer();

} // namespace axiomat
