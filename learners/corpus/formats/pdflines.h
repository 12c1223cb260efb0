#pragma once

#include "model/base/progress.h"

#include <QByteArray>
#include <QRectF>
#include <string>
#include <vector>

namespace axiomat {

/// A line as it is printed. Lengths are in points, from the top left of the page.
struct PrintedLine {
    std::string text; ///< clean UTF-8, not empty
    QRectF box;
    double size = 0;  ///< of the type that most of it is set in
    std::string font; ///< likewise
    bool isOneFont = true;
    int page = 0;
    double pageHeight = 0;
};

constexpr int maxPdfPages = 10'000;

/// The upright lines of a PDF in reading order, without raised note marks. Throws Error if it is damaged, encrypted or
/// has too many pages.
std::vector<PrintedLine> printedLinesOf(const QByteArray& pdf, const Progress& progress);

} // namespace axiomat
