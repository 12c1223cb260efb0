#pragma once

#include "model/review/passage.h"

class QPalette;
class QWidget;

namespace axiomat {

class Jobs;

/// Opens a window on the passage's document, scrolled to the passage, with its terms highlighted. A passage
/// without text opens the document at its start.
void showInDocument(const Passage& passage, Jobs& jobs, QWidget* parent);

/// The text of a passage as rich text, with its terms highlighted.
QString passageHtml(const Passage& passage, const QPalette& palette);

} // namespace axiomat
