#include "model/graph/figurefile.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/graph/graphviz.h"

#include <QFileInfo>

namespace axiomat {
namespace {

constexpr double margin = 12;

/// Three pixels to the point, unless the image would be too large to open.
double dotsPerInch(const QSizeF& size)
{
    constexpr double maxPixels = 60e6;
    constexpr double maxSide = 30000;
    return 72 * std::min({3.0, std::sqrt(maxPixels / (size.width() * size.height())),
                          maxSide / std::max(size.width(), size.height())});
}

} // namespace

FigureFormat figureFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "svg")
        return FigureFormat::Svg;
    if (suffix == "png")
        return FigureFormat::Png;
    if (suffix == "dot" || suffix == "gv")
        return FigureFormat::Dot;
    throw Error(Tr::tr("The name of a figure must end in .svg, .png or .dot."), path);
}

QByteArray figureFile(const GraphLayout& layout, const DrawingStyle& style, FigureFormat format,
                      const Progress& progress)
{
    Drawing drawing = drawingOf(layout, style);
    const Drawing legend =
        legendOf(layout, style, drawing.bounds.bottomLeft() + QPointF(0, margin), drawing.bounds.width());
    std::ranges::copy(legend.strokes, std::back_inserter(drawing.strokes));
    std::ranges::copy(legend.notes, std::back_inserter(drawing.notes));
    drawing.bounds = (drawing.bounds | legend.bounds).adjusted(-margin, -margin, margin, margin);
    if (format == FigureFormat::Svg)
        return svgOf(drawing);
    const QByteArray dot = dotOf(layout, drawing, style.threshold);
    if (format == FigureFormat::Dot)
        return dot;
    return runDot({"-Tpng", QString("-Gdpi=%1").arg(dotsPerInch(drawing.bounds.size()))}, dot, progress);
}

QString colorName(int color)
{
    return QString("#%1").arg(color, 6, 16, QChar('0'));
}

} // namespace axiomat
