#pragma once

// Mapping by text exemplars, after Yu 2006; docs/mapping-paper.md describes it.

#include "learners/core/parameter.h"
#include "learners/mapping/method.h"
#include "model/base/error.h"

namespace axiomat {

class Corpus;

std::vector<Parameter> exemplarParameters();

/// Whether the arguments name a corpus or a folder of exemplars.
bool namesExemplars(const Arguments& arguments);

/// Null, at no cost, if there are no texts. The corpus may be null. Throws Error or Cancelled.
std::shared_ptr<const ExemplarEvidence> exemplarsFor(OntologyPtr source, OntologyPtr target,
                                                     std::shared_ptr<const Corpus> corpus, const Arguments& arguments,
                                                     const Progress& progress);

/// The documents in the task's folders of exemplars that could not be read.
std::vector<Diagnostic> skippedExemplars(const MappingTask& task);

/// The task's exemplars must come from exemplarsFor(). Throws Error if it has none.
std::unique_ptr<MappingMethod> paperMapping(const MappingTask& task, const Arguments& arguments,
                                            const Progress& progress);

} // namespace axiomat
