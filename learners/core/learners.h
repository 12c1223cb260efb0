#pragma once

#include "learners/core/learner.h"
#include "model/storage/ontologyfile.h"

namespace axiomat {

/// The one list of learners, in the order of the menus.
const std::vector<const Learner*>& allLearners();

/// The context with the corpus and the other ontologies that resolved arguments name. Throws Error or Cancelled.
RunContext withInputs(const std::vector<Parameter>& parameters, const Arguments& arguments, RunContext context);

/// Resolves the arguments, which may name a remote source, runs, drops what is entailed or decided, and stamps the
/// provenance. `snapshot` is `file.ontology` or a later one. Throws Error or Cancelled.
RunResult runLearner(const Learner& learner, const OntologyFile& file, const Ontology& snapshot, const Arguments& given,
                     const RunContext& context);

} // namespace axiomat
