#pragma once

#include "learners/corpus/extraction.h"

#include <QByteArray>

namespace axiomat {

/// The paragraphs of a PDF in reading order. The title is the largest type on its first page. Throws Error.
ExtractedText readPdf(const QByteArray& bytes, const Progress& progress);

} // namespace axiomat
