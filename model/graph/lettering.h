#pragma once

#include <QStringList>

namespace axiomat {

// Text in figures is measured without a display, by the metrics that these families share.

inline const QStringList figureFonts{"Liberation Sans", "Arial", "Helvetica"};
constexpr int figureFontSize = 12;
constexpr double figureLineHeight = 14;

double widthOfText(const QString& text);

/// A label in at most five lines of similar length, without control characters.
QStringList linesOfLabel(const QString& label);

} // namespace axiomat
