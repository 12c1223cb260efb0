#include "widgets/graph/drawingpainter.h"

#include "model/graph/lettering.h"

#include <QPainter>

namespace axiomat {
namespace {

constexpr double minTextScale = 0.28;
constexpr double minDashScale = 0.4;

QPen penOf(const Drawing::Line& line, double scale)
{
    if (line.width <= 0)
        return Qt::NoPen;
    QPen pen(QColor(QRgb(line.color)), std::max(line.width, 0.6 / scale), Qt::SolidLine, Qt::FlatCap);
    if (line.isDashed && scale >= minDashScale)
        pen.setDashPattern({4 / pen.widthF(), 2.5 / pen.widthF()});
    return pen;
}

void paintText(QPainter& painter, const Drawing::Shape& shape, int badgeInk)
{
    if (QFont font = painter.font(); font.pixelSize() != shape.fontSize) {
        font.setPixelSize(shape.fontSize);
        painter.setFont(font);
    }
    const auto widthOf = [&](const QString& text) { return widthOfText(text) * shape.fontSize / figureFontSize; };
    const double baseline = 0.34 * shape.fontSize;
    painter.setPen(QColor(QRgb(shape.ink)));
    for (qsizetype line = 0; line < shape.lines.size(); ++line) {
        const QString& text = shape.lines[line];
        painter.drawText(shape.anchorOf(line) + QPointF(shape.isFlush ? 0 : -widthOf(text) / 2, baseline), text);
    }
    if (!shape.badge.isEmpty()) {
        painter.setPen(QColor(QRgb(badgeInk)));
        painter.drawText(
            QPointF(shape.rect.right() - boxPadding - widthOf(shape.badge), shape.rect.center().y() + baseline),
            shape.badge);
    }
}

} // namespace

QPainterPath pathOf(const QList<QPointF>& spline)
{
    QPainterPath path(spline.front());
    for (qsizetype point = 3; point < spline.size(); point += 3)
        path.cubicTo(spline[point - 2], spline[point - 1], spline[point]);
    return path;
}

void paintDrawing(QPainter& painter, const Drawing& drawing, const QRectF& area)
{
    const double scale = painter.transform().m11();
    QFont font(figureFonts);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paintShapes = [&](const std::vector<Drawing::Shape>& shapes) {
        for (const Drawing::Shape& shape : shapes) {
            if (!shape.rect.intersects(area))
                continue;
            painter.setPen(penOf(shape.outline, scale));
            painter.setBrush(QColor(QRgb(shape.fill)));
            if (scale < minTextScale) {
                painter.drawRect(shape.rect);
                continue;
            }
            painter.drawRoundedRect(shape.rect, 4, 4);
            paintText(painter, shape, drawing.mutedInk);
        }
    };
    paintShapes(drawing.packs);
    for (const Drawing::Stroke& stroke : drawing.strokes) {
        const QPainterPath path = pathOf(stroke.points);
        if (!path.controlPointRect().adjusted(-arrowLength, -arrowLength, arrowLength, arrowLength).intersects(area))
            continue;
        painter.setOpacity(stroke.line.opacity);
        painter.strokePath(path, penOf(stroke.line, scale));
        if (stroke.hasArrow) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(QRgb(stroke.line.color)));
            painter.drawPolygon(QPolygonF(stroke.arrowhead()));
        }
    }
    painter.setOpacity(1);
    paintShapes(drawing.boxes);
    paintShapes(drawing.notes);
}

} // namespace axiomat
