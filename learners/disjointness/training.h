#pragma once

#include "learners/core/supervised.h"

namespace axiomat {

/// Trains both methods on the examples that readExamples() finds, and reports how they do on each ontology when it is
/// left out of training and calibration. Throws Error.
Training trainDisjointness(const QString& folder, const QString& credit, const Progress& progress);

} // namespace axiomat
