#pragma once

#include "model/base/error.h"
#include "model/owl/ontology.h"

namespace axiomat {

struct Aboxes {
    std::vector<std::vector<Triple>> documents; ///< in the order of their paths
    std::vector<Diagnostic> diagnostics;
    QString digest;
};

/// The given files, and the ontology files in and below the given folders, passing over what is hidden there. Sorted,
/// and each once. Throws Error for a path that does not exist.
QStringList aboxFilesIn(const QStringList& paths);

/// Reads those files on all cores, without their imports. One that cannot be read is named and skipped. Throws Error
/// if that leaves none.
Aboxes readAboxes(const QStringList& paths, Terms& terms, const Progress& progress);

} // namespace axiomat
