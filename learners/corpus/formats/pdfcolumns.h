#pragma once

#include "learners/corpus/formats/pdflines.h"

namespace axiomat {

/// On each page with columns, puts the left one wholly before the right one, between the lines that span both.
/// Poppler alone changes column wherever both have a gap at the same height.
void orderColumns(std::vector<PrintedLine>& lines);

} // namespace axiomat
