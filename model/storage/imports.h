#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/owl/ontology.h"

namespace axiomat {

/// Fills in the imports of the file at `path`, whose triples are `own`, and those that were not found.
void readImports(const QString& path, const Graph& own, OntologyContext& context, std::vector<Diagnostic>& warnings,
                 const Progress& progress);

} // namespace axiomat
