#include "model/graph/figurefile.h"
#include "model/graph/lettering.h"

namespace axiomat {
namespace {

/// Graphviz reads both backslash escapes and HTML entities in a label.
QString escaped(QString text)
{
    return text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
}

QString translucent(int color, double opacity)
{
    return colorName(color) + QString("%1").arg(qRound(opacity * 255), 2, 16, QChar('0'));
}

QString lineText(const Drawing::Line& line, const QString& style = {})
{
    return QString("color=\"%1\" penwidth=%2 style=\"%3%4\"")
        .arg(translucent(line.color, line.width > 0 ? line.opacity : 0), QString::number(line.width), style,
             line.isDashed ? "dashed" : "solid");
}

class DotWriter {
public:
    explicit DotWriter(const QRectF& page) : m_page(page) {}

    QString pointText(QPointF point) const
    {
        return QString("%1,%2").arg(point.x() - m_page.left(), 0, 'f', 1).arg(m_page.bottom() - point.y(), 0, 'f', 1);
    }

    QString nodeText(const QString& name, const Drawing::Shape& shape, const QString& fill) const
    {
        QStringList lines = shape.lines;
        if (!shape.badge.isEmpty() && !lines.isEmpty())
            lines.back() += "  " + shape.badge;
        QString label;
        for (const QString& line : lines)
            label += escaped(line) + (shape.isFlush ? "\\l" : "\\n");
        return QString("  %1 [label=\"%2\" pos=\"%3\" width=%4 height=%5 fontsize=%6 fontcolor=\"%7\" "
                       "fillcolor=\"%8\" %9]\n")
            .arg(name, label, pointText(shape.rect.center()), QString::number(shape.rect.width() / 72, 'f', 3),
                 QString::number(shape.rect.height() / 72, 'f', 3), QString::number(shape.fontSize),
                 colorName(shape.ink), fill, lineText(shape.outline, "rounded,filled,"));
    }

    QString edgeText(const QString& from, const QString& to, const Drawing::Stroke& stroke) const
    {
        QStringList points;
        if (stroke.hasArrow)
            points << "e," + pointText(stroke.arrowhead().front());
        for (const QPointF point : stroke.points)
            points << pointText(point);
        return QString("  %1 -> %2 [pos=\"%3\" dir=%4 %5]\n")
            .arg(from, to, points.join(' '), stroke.hasArrow ? "forward" : "none", lineText(stroke.line));
    }

private:
    QRectF m_page;
};

QString nameOf(const char* kind, std::size_t index)
{
    return kind + QString::number(index);
}

} // namespace

QByteArray dotOf(const GraphLayout& layout, const Drawing& drawing, int threshold)
{
    const DotWriter writer(drawing.bounds);
    QString text =
        QString("digraph taxonomy {\n"
                "  graph [layout=nop2 rankdir=RL outputorder=edgesfirst bb=\"0,0,%1\" pad=0.17 bgcolor=\"%2\"]\n"
                "  node [shape=box fixedsize=true margin=\"0.09,0\" fontname=\"%3\"]\n"
                "  edge [arrowsize=0.6]\n")
            .arg(writer.pointText(drawing.bounds.topRight()), colorName(drawing.paper), figureFonts.front());
    const auto addNodes = [&](const char* kind, const std::vector<Drawing::Shape>& shapes, const QString& fill = {}) {
        for (std::size_t index = 0; index < shapes.size(); ++index)
            text += writer.nodeText(nameOf(kind, index), shapes[index],
                                    fill.isEmpty() ? colorName(shapes[index].fill) : fill);
    };
    // Graphviz draws all edges under all nodes, so a pack must let them show through.
    addNodes("pack", drawing.packs, translucent(drawing.mutedInk, 0.07));
    addNodes("class", drawing.boxes);
    addNodes("note", drawing.notes);
    for (const Drawing::Stroke& stroke : drawing.strokes) {
        if (stroke.route < 0) {
            text += writer.edgeText("note0", "note0", stroke);
            continue;
        }
        const GraphLayout::Route& route = layout.routes[stroke.route];
        text +=
            writer.edgeText(nameOf(route.link < 0 ? "pack" : "class", route.from), nameOf("class", route.to), stroke);
    }
    for (const GraphLayout::Pack& pack : layout.packs) {
        for (const int box : pack.members) {
            if (const auto& up = layout.boxes[box].up; !up.empty() && layout.network->links[up[0]].reaches(threshold))
                text += QString("  %1 -> %2 [style=invis]\n").arg(nameOf("class", box), nameOf("class", pack.parent));
        }
    }
    return text.toUtf8() + "}\n";
}

} // namespace axiomat
