#pragma once

#include "learners/corpus/textindex.h"

namespace axiomat {

/// No document's cleaned text may be larger.
constexpr std::size_t maxDocumentBytes = std::size_t{64} << 20U;

/// Whether the index is current, holds all these files, and holds no file that has changed or gone.
bool isUpToDate(const TextIndex& index, const QStringList& paths);

/// Makes it so, and gives how many files that had to read. The caller holds the lock.
qint64 updateIndex(TextIndex& index, const QStringList& paths, const Progress& progress);

} // namespace axiomat
