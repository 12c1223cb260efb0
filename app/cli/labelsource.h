#pragma once

#include "app/cli/command.h"
#include "learners/evaluation/labels.h"

namespace axiomat::cli {

// What `evaluate` and `train` share.

/// The argument FILE, which may be a folder, and the options that choose its labelled pairs.
std::vector<Option> labelOptions(const Learner& learner);
/// Opens FILE unless it is a folder. Throws Error.
LabelSource labelSourceOf(const Invocation& invocation);

} // namespace axiomat::cli
