#include "model/graph/figurefile.h"
#include "model/graph/lettering.h"

#include <QXmlStreamWriter>

namespace axiomat {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, QString>>;

QString number(double value)
{
    return QString::number(std::round(value * 10) / 10, 'g', 8);
}

QString pointsText(const QList<QPointF>& points)
{
    QStringList pairs;
    for (const QPointF point : points)
        pairs << number(point.x()) + ',' + number(point.y());
    return pairs.join(' ');
}

void start(QXmlStreamWriter& xml, const char* name, Attributes attributes)
{
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(key, value);
}

void endWith(QXmlStreamWriter& xml, const Drawing::Line& line)
{
    if (line.width > 0) {
        xml.writeAttribute("stroke", colorName(line.color));
        xml.writeAttribute("stroke-width", number(line.width));
    }
    if (line.opacity < 1)
        xml.writeAttribute("opacity", number(line.opacity));
    if (line.isDashed)
        xml.writeAttribute("stroke-dasharray", "4 2.5");
    xml.writeEndElement();
}

void writeShape(QXmlStreamWriter& xml, const Drawing::Shape& shape, int badgeInk)
{
    const auto text = [&](const QString& words, QPointF middle, const char* anchor, int ink) {
        start(xml, "text",
              {{"x", number(middle.x())},
               {"y", number(middle.y() + 0.34 * shape.fontSize)},
               {"text-anchor", anchor},
               {"font-size", number(shape.fontSize)},
               {"fill", colorName(ink)}});
        xml.writeCharacters(words);
        xml.writeEndElement();
    };
    const QRectF& rect = shape.rect;
    start(xml, "rect",
          {{"x", number(rect.x())},
           {"y", number(rect.y())},
           {"width", number(rect.width())},
           {"height", number(rect.height())},
           {"rx", "4"},
           {"fill", colorName(shape.fill)}});
    endWith(xml, shape.outline);
    for (qsizetype line = 0; line < shape.lines.size(); ++line)
        text(shape.lines[line], shape.anchorOf(line), shape.isFlush ? "start" : "middle", shape.ink);
    if (!shape.badge.isEmpty())
        text(shape.badge, {rect.right() - boxPadding, rect.center().y()}, "end", badgeInk);
}

void writeStroke(QXmlStreamWriter& xml, const Drawing::Stroke& stroke)
{
    start(xml, "path",
          {{"d", 'M' + pointsText(stroke.points.first(1)) + 'C' + pointsText(stroke.points.mid(1))}, {"fill", "none"}});
    endWith(xml, stroke.line);
    if (stroke.hasArrow) {
        start(xml, "polygon", {{"points", pointsText(stroke.arrowhead())}, {"fill", colorName(stroke.line.color)}});
        endWith(xml, {.width = 0, .opacity = stroke.line.opacity});
    }
}

} // namespace

QByteArray svgOf(const Drawing& drawing)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    const QRectF& page = drawing.bounds;
    const QStringList frame{number(page.x()), number(page.y()), number(page.width()), number(page.height())};
    start(xml, "svg",
          {{"xmlns", "http://www.w3.org/2000/svg"},
           {"width", frame[2]},
           {"height", frame[3]},
           {"viewBox", frame.join(' ')},
           {"font-family", figureFonts.join(", ") + ", sans-serif"}});
    start(xml, "rect",
          {{"x", frame[0]},
           {"y", frame[1]},
           {"width", frame[2]},
           {"height", frame[3]},
           {"fill", colorName(drawing.paper)}});
    xml.writeEndElement();
    const auto writeShapes = [&](const std::vector<Drawing::Shape>& shapes) {
        for (const Drawing::Shape& shape : shapes)
            writeShape(xml, shape, drawing.mutedInk);
    };
    writeShapes(drawing.packs);
    for (const Drawing::Stroke& stroke : drawing.strokes)
        writeStroke(xml, stroke);
    writeShapes(drawing.boxes);
    writeShapes(drawing.notes);
    xml.writeEndDocument();
    return bytes;
}

} // namespace axiomat
