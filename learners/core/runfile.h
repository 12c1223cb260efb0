#pragma once

#include "learners/core/learner.h"

namespace axiomat {

/// The run as the JSON of a run file.
QByteArray runFileText(const RunResult& run);

/// Throws Error for what is no run file, is of a newer format, or has an id that does not match its axioms.
RunResult readRunFile(const QString& path);

} // namespace axiomat
