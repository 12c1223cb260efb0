#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"

#include <QStringList>
#include <vector>

namespace axiomat {

struct DocumentFiles {
    QStringList paths; ///< absolute and sorted; each file once, however many links lead to it
    std::vector<Diagnostic> skipped;
};

/// The given files, and the documents in and below the given folders, passing over what is hidden there.
/// Throws Error for a path that does not exist.
DocumentFiles documentFilesIn(const QStringList& paths, const Progress& progress);

/// Changes whenever the file's size, times or permissions do. Empty if there is no such file.
std::string stampOf(const QString& path);

} // namespace axiomat
