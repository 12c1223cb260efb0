#pragma once

#include "learners/corpus/extraction.h"

#include <vector>

namespace axiomat {

/// Gives `take` the document of each line, an object with a `text` and perhaps a `title`, which becomes the first line
/// of its text. Returns the lines that were skipped.
std::vector<Diagnostic> readJsonLines(const QString& path, const std::function<void(ExtractedText)>& take,
                                      const Progress& progress);

} // namespace axiomat
