#pragma once

#include "app/cli/command.h"
#include "learners/core/learner.h"

namespace axiomat::cli {

/// The options of `decide` that reshape a concept.
std::vector<Option> conceptOptions();

/// The accepted proposals, with the name, definition and members that the user gave. Throws Error.
std::vector<Proposal> conceptsAsChosen(const Invocation& invocation, const OntologyPtr& ontology,
                                       const std::vector<RunResult>& runs, std::vector<Proposal> accepted);

} // namespace axiomat::cli
