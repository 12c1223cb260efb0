#pragma once

#include "model/review/passage.h"

class QWidget;

namespace axiomat {

class Jobs;

/// Opens a window on the passage's document, scrolled to the passage, with its terms highlighted.
void showInDocument(const Passage& passage, Jobs& jobs, QWidget* parent);

} // namespace axiomat
