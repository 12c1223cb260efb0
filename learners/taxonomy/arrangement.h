#pragma once

#include "learners/taxonomy/task.h"

namespace axiomat {

/// The proposals and unplaced terms for a task: a DAG of the method's best candidates that are not decided, and that
/// together leave the ontology as coherent as it is. Throws Error or Cancelled.
RunResult arrange(const Reasoner& reasoner, const TaxonomyTask& task, IsAMethod& method,
                  std::span<const LabelledEdge> training, const Arguments& arguments, const QSet<QString>& decided,
                  const Progress& progress);

} // namespace axiomat
