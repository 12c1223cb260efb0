#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/owl/ontology.h"

namespace axiomat {

/// No more files are imported, directly or not. The others count as missing.
constexpr std::size_t maxImports = 2000;

/// Fills in the imports of the file at `path`, whose triples are `own`, and those that were not found or could not be
/// read. It reads catalogs and imported files, each once, and never the network.
void readImports(const QString& path, const Graph& own, OntologyContext& context, std::vector<Diagnostic>& warnings,
                 const Progress& progress);

} // namespace axiomat
