#pragma once

#include "learners/core/learner.h"

namespace axiomat {

/// The `axiomat-cli learn` for a POSIX shell that runs with these arguments, without those that are the default.
/// It never agrees to requests to a remote source. Throws Error for arguments that do not fit.
QString commandFor(const QString& learnerId, const std::vector<Parameter>& parameters, const QString& ontologyPath,
                   const Arguments& given);

/// Whether `learn` made the run, and not an import, a matrix or a search for what is nearest.
bool isRepeatable(const RunResult& run);
/// The command that repeats such a run. It names the remote source, not the pages that came from it. Throws Error.
QString commandFor(const RunResult& run, const QString& ontologyPath);

} // namespace axiomat
