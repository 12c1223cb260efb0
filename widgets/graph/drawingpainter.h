#pragma once

#include "model/graph/drawing.h"

#include <QPainterPath>

class QPainter;

namespace axiomat {

QPainterPath pathOf(const QList<QPointF>& spline);

/// Paints what touches `area`, in the drawing's coordinates. Text that would be too small to read is left out.
void paintDrawing(QPainter& painter, const Drawing& drawing, const QRectF& area);

} // namespace axiomat
