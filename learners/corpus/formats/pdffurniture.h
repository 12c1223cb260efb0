#pragma once

#include "learners/corpus/formats/pdflines.h"

namespace axiomat {

/// The size of type that most of the text before the references has. There must be lines.
double bodySizeOf(const std::vector<PrintedLine>& lines);

/// Removes running headers and footers, page numbers, blocks in the margin and the list of references.
void removeFurniture(std::vector<PrintedLine>& lines, double bodySize);

} // namespace axiomat
