#include "model/graph/drawing.h"

#include "model/base/tr.h"
#include "model/graph/lettering.h"

#include <QLineF>
#include <map>
#include <span>

namespace axiomat {
namespace {

using Link = ClassNetwork::Link;
using Node = ClassNetwork::Node;

constexpr int smallFontSize = 9;
constexpr std::size_t maxMarksOnBox = 4;
constexpr int maxNamedRelations = 40;
constexpr double fewArcs = 12;

int mixed(int base, int tint, double share)
{
    int color = 0;
    for (const int shift : {0, 8, 16})
        color |= qRound(std::lerp(double(base >> shift & 0xff), double(tint >> shift & 0xff), share)) << shift;
    return color;
}

struct Inks {
    explicit Inks(bool dark)
        : paper(dark ? 0x1f2125 : 0xffffff), text(dark ? 0xe4e6ea : 0x1f2430), muted(dark ? 0x9ca3af : 0x646c7a),
          proposed(dark ? 0x7db1f5 : 0x2460b9), inferred(dark ? 0xe5b454 : 0xb97800),
          disjoint(dark ? 0xf2837b : 0xc0392f), related(dark ? 0x5cc489 : 0x1b7f4b)
    {
    }

    int tinted(int ink, double share) const { return mixed(paper, ink, share); }

    Drawing::Line lineOf(Link::Kind kind, Link::Standing standing, double confidence = 1) const
    {
        int ink = standing == Link::Standing::Proposed   ? proposed
                  : standing == Link::Standing::Inferred ? inferred
                                                         : muted;
        if (kind == Link::Kind::Disjointness || kind == Link::Kind::Relation)
            ink = kind == Link::Kind::Relation ? related : disjoint;
        if (standing == Link::Standing::Proposed)
            return {tinted(ink, 0.25 + 0.75 * confidence), 0.8 + 0.5 * confidence, true};
        return {tinted(ink, standing == Link::Standing::Heading ? 0.35 : 0.85),
                kind == Link::Kind::Equivalence ? 2.6 : 1.1};
    }

    Drawing::Line lineOf(const Link& link) const { return lineOf(link.kind, link.standing, confidenceOf(link)); }
    static double confidenceOf(const Link& link) { return link.proposal ? link.proposal->confidence : 1; }

    /// A box looks like its strongest link to a parent.
    Drawing::Shape boxOf(const QRectF& rect, const QStringList& lines, Link::Standing standing, double confidence) const
    {
        Drawing::Shape shape{rect, lines, {}, paper, lineOf(Link::Kind::Subclass, standing, confidence), text};
        shape.outline.width = 0.8;
        if (standing == Link::Standing::Proposed)
            shape.fill = tinted(proposed, 0.26 * confidence * confidence);
        else if (standing == Link::Standing::Inferred)
            shape.fill = tinted(inferred, 0.14);
        return shape;
    }

    Drawing::Shape packOf(const QRectF& rect) const
    {
        return {rect, {}, {}, tinted(muted, 0.07), {tinted(muted, 0.35), 0.8}};
    }

    Drawing::Shape markOf(QPointF topRight, int number) const
    {
        const double width = number < 10 ? 11 : 16;
        return {{topRight.x() - width, topRight.y(), width, 11},
                {QString::number(number)},
                {},
                disjoint,
                {0, 0},
                paper,
                false,
                smallFontSize};
    }

    Drawing::Shape textOf(QPointF start, const QString& words) const
    {
        return {{start - QPointF(0, 8), QSizeF(widthOfText(words) + 2 * boxPadding, 16)},
                {words},
                {},
                paper,
                {0, 0},
                muted};
    }

    int paper, text, muted, proposed, inferred, disjoint, related;
};

/// Null if none reaches the threshold.
const Link* strongestOf(const ClassNetwork& network, const std::vector<int>& links, int threshold)
{
    const auto strength = [](const Link& link) {
        return std::pair(Inks::confidenceOf(link), -static_cast<int>(link.standing));
    };
    const Link* strongest = nullptr;
    for (const int index : links) {
        const Link& link = network.links[index];
        if (link.reaches(threshold) && (!strongest || strength(link) > strength(*strongest)))
            strongest = &link;
    }
    return strongest;
}

Drawing::Shape shapeOf(const ClassNetwork& network, const GraphLayout::Box& box, const Inks& inks, int threshold)
{
    const Node& node = network.nodes[box.node];
    const Link* link = strongestOf(network, box.up, threshold);
    Drawing::Shape shape = inks.boxOf(box.rect, box.lines, link ? link->standing : Link::Standing::Asserted,
                                      link ? Inks::confidenceOf(*link) : 1);
    shape.badge = box.badge;
    if (box.pack >= 0)
        shape.outline.color = inks.tinted(shape.outline.color, shape.outline.isDashed ? 0.8 : 0.5);
    if (box.isFold) {
        shape.fill = inks.tinted(inks.muted, 0.2);
        shape.outline.width = 0;
    } else if (!link && !box.up.empty()) {
        const bool holdsOthers = box.isOpen && strongestOf(network, node.down, threshold);
        shape.ink = holdsOthers ? inks.text : inks.tinted(inks.muted, 0.55);
        shape.outline.color = inks.tinted(inks.muted, holdsOthers ? 0.5 : 0.15);
    } else if (node.kind == Node::Kind::Unsatisfiable) {
        shape.ink = inks.disjoint;
    } else if (node.kind == Node::Kind::Heading) {
        shape.ink = inks.muted;
    } else if (box.isOpen && shape.fill == inks.paper) {
        shape.fill = inks.tinted(inks.muted, 0.14);
    }
    return shape;
}

void addStrokes(Drawing& drawing, const GraphLayout& layout, const Inks& inks, int threshold)
{
    const ClassNetwork& network = *layout.network;
    std::vector<Drawing::Shape> names;
    // The more arcs there are, the fainter each is, so that the hierarchy stays on top.
    std::map<Link::Kind, int> counts;
    for (const int link : layout.linksFrom(0))
        ++counts[network.links[link].kind];
    for (int index = int(layout.routes.size()) - 1; index >= 0; --index) {
        const GraphLayout::Route& route = layout.routes[index];
        std::vector<int> links;
        if (route.link >= 0) {
            links.push_back(route.link);
        } else {
            for (const int box : layout.packs[route.from].members)
                std::ranges::copy(layout.boxes[box].up, std::back_inserter(links));
        }
        const Link* link =
            strongestOf(network, links.empty() ? network.nodes[layout.boxes[route.to].node].down : links, threshold);
        if (!link)
            continue;
        Drawing::Line line = inks.lineOf(*link);
        if (link->kind == Link::Kind::Relation || link->kind == Link::Kind::Disjointness)
            line.opacity = std::clamp(std::sqrt(fewArcs / counts[link->kind]), 0.25, 1.0);
        drawing.strokes.push_back({route.points, line, link->isDirected(), index});
        if (link->kind == Link::Kind::Relation) {
            const QList<QPointF>& points = route.points;
            const QString name = linesOfLabel(link->property).join(' ');
            QRectF rect(0, 0, widthOfText(name) * smallFontSize / figureFontSize + 4, 11);
            rect.moveCenter((points[0] + 3 * points[1] + 3 * points[2] + points[3]) / 8);
            names.push_back({rect, {name}, {}, inks.paper, {0, 0}, inks.related, false, smallFontSize});
        }
    }
    // A name that would hide something is left to the tooltip.
    for (const Drawing::Shape& name : std::span(names).first(std::min<std::size_t>(names.size(), maxNamedRelations))) {
        const auto isInTheWay = [&](const Drawing::Shape& other) { return other.rect.intersects(name.rect); };
        if (std::ranges::none_of(drawing.boxes, isInTheWay) && std::ranges::none_of(drawing.notes, isInTheWay))
            drawing.bounds |= drawing.notes.emplace_back(name).rect;
    }
}

} // namespace

QPointF Drawing::Shape::anchorOf(qsizetype line) const
{
    return {isFlush ? rect.left() + boxPadding : rect.center().x(),
            rect.center().y() + (double(line) - double(lines.size() - 1) / 2) * figureLineHeight};
}

QList<QPointF> Drawing::Stroke::arrowhead() const
{
    const QLineF last = QLineF(points[points.size() - 2], points.back()).unitVector();
    const QPointF along(last.dx() * arrowLength, last.dy() * arrowLength);
    const QPointF across = QPointF(-along.y(), along.x()) * 0.45;
    return {points.back() + along, points.back() + across, points.back() - across};
}

Drawing drawingOf(const GraphLayout& layout, const DrawingStyle& style)
{
    const Inks inks(style.isDark);
    Drawing drawing{.bounds = layout.bounds, .paper = inks.paper, .mutedInk = inks.muted};
    for (const GraphLayout::Pack& pack : layout.packs)
        drawing.packs.push_back(inks.packOf(pack.rect));
    for (const GraphLayout::Box& box : layout.boxes)
        drawing.boxes.push_back(shapeOf(*layout.network, box, inks, style.threshold));
    std::vector<std::size_t> marks(layout.boxes.size());
    for (int group = 0; group < std::ssize(layout.disjointGroups); ++group) {
        for (const int box : layout.disjointGroups[group]) {
            const QPointF corner = layout.boxes[box].rect.topRight() + QPointF(2 - 17.0 * double(marks[box]), -4);
            if (marks[box]++ < maxMarksOnBox)
                drawing.notes.push_back(inks.markOf(corner, group + 1));
        }
    }
    addStrokes(drawing, layout, inks, style.threshold);
    return drawing;
}

Drawing legendOf(const GraphLayout& layout, const DrawingStyle& style, QPointF corner, double width)
{
    using enum Link::Kind;
    using enum Link::Standing;
    constexpr double rowHeight = 22;
    constexpr double sampleWidth = 26;
    const Inks inks(style.isDark);
    Drawing legend{.paper = inks.paper, .mutedInk = inks.muted};
    QPointF pen = corner + QPointF(0, rowHeight / 2);
    // Gives where the sample goes.
    const auto entry = [&](double sample, const QString& words) {
        const double needed = sample + widthOfText(words) + 2 * boxPadding;
        if (pen.x() > corner.x() && pen.x() + needed > corner.x() + width)
            pen = {corner.x(), pen.y() + rowHeight};
        legend.notes.push_back(inks.textOf(pen + QPointF(sample, 0), words));
        legend.bounds |= QRectF(pen.x(), pen.y() - rowHeight / 2, needed, rowHeight);
        return std::exchange(pen, pen + QPointF(needed + 8, 0));
    };
    const std::vector<int> links = layout.linksFrom(0);
    const auto uses = [&](auto property, auto value) {
        return std::ranges::any_of(links, [&](int link) { return layout.network->links[link].*property == value; });
    };
    const auto line = [&](Link sample, const QString& words) {
        const QPointF left = entry(sampleWidth, words);
        const QPointF start = left + QPointF(sampleWidth, 0);
        const QPointF end = left + QPointF(sample.isDirected() ? arrowLength : 0, 0);
        legend.strokes.push_back({{start, start, start, end}, inks.lineOf(sample), sample.isDirected()});
    };
    if (uses(&Link::standing, Asserted))
        line({}, Tr::tr("subclass of"));
    if (uses(&Link::standing, Inferred))
        line({.standing = Inferred}, Tr::tr("inferred"));
    if (uses(&Link::standing, Proposed)) {
        line({.standing = Proposed}, Tr::tr("proposed"));
        constexpr double swatchWidth = 38;
        QPointF place = entry(3 * (swatchWidth + 3), Tr::tr("confidence")) - QPointF(0, 8);
        for (const int percent : {30, 60, 90}) {
            legend.notes.push_back(
                inks.boxOf({place, QSizeF(swatchWidth, 16)}, {Tr::tr("%1%").arg(percent)}, Proposed, percent / 100.0));
            place.rx() += swatchWidth + 3;
        }
    }
    if (uses(&Link::kind, Equivalence))
        line({.kind = Equivalence}, Tr::tr("equivalent"));
    if (uses(&Link::kind, Disjointness))
        line({.kind = Disjointness}, Tr::tr("disjoint"));
    if (!layout.disjointGroups.empty())
        legend.notes.push_back(inks.markOf(entry(11, Tr::tr("same number: disjoint")) + QPointF(11, -5.5), 1));
    if (uses(&Link::kind, Relation))
        line({.kind = Relation}, Tr::tr("relation"));
    if (!layout.packs.empty()) {
        const QPointF left = entry(sampleWidth, Tr::tr("children of one class"));
        legend.notes.push_back(inks.packOf({left - QPointF(0, 7), QSizeF(sampleWidth, 14)}));
    }
    if (std::ranges::any_of(layout.boxes, [](const GraphLayout::Box& box) { return !box.badge.isEmpty(); }))
        entry(0, Tr::tr("+n: classes hidden below"));
    return legend;
}

} // namespace axiomat
