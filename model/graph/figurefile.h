#pragma once

#include "model/graph/drawing.h"

namespace axiomat {

enum class FigureFormat { Svg, Png, Dot };

/// By the extension. Throws Error.
FigureFormat figureFormatOf(const QString& path);

/// The whole figure above its legend. A PNG is drawn by `dot`, so it needs no display. Throws Error or Cancelled.
QByteArray figureFile(const GraphLayout& layout, const DrawingStyle& style, FigureFormat format,
                      const Progress& progress = {});

/// "#rrggbb"
QString colorName(int color);

QByteArray svgOf(const Drawing& drawing);
/// Every class is a node and every link an edge, at the places that they have in the drawing.
QByteArray dotOf(const GraphLayout& layout, const Drawing& drawing, int threshold);

} // namespace axiomat
