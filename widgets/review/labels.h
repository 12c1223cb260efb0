#pragma once

#include "widgets/theme/theme.h"

#include <QLabel>

namespace axiomat {

/// A label that wraps, and never widens its layout however long its words are.
QLabel* wrappingLabel(const QString& objectName, Qt::TextFormat format, QWidget* parent = nullptr);

/// Makes a widget's font bold and `factor` times as large.
void emphasise(QWidget& widget, double factor);

/// Plain text as rich text in a tone.
QString tonedHtml(const QString& text, Tone tone, const QPalette& palette);

} // namespace axiomat
