#pragma once

#include "learners/disjointness/siblingmatrix.h"

#include <QPainter>

namespace axiomat {

/// The least side of a cell, for a font.
int cellSide(const QFontMetrics& metrics);

/// A state as both a colour and a sign; an open pair as its confidence, on a shade that deepens with it.
void paintCell(QPainter& painter, const QRect& rect, PairState state, double confidence, const QPalette& palette,
               bool isMarked = false);

} // namespace axiomat
