#pragma once

#include "learners/core/supervised.h"

namespace axiomat::relations {

/// Trains on all sets in the folder, and reports on each with a model that was made without it. Throws Error.
Training trainModel(const QString& folder, const QString& credit, const Progress& progress);

} // namespace axiomat::relations
