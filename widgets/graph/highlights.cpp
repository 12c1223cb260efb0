#include "widgets/graph/highlights.h"

#include "widgets/graph/drawingpainter.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace axiomat {
namespace {

using Link = ClassNetwork::Link;

Tone toneOf(Link::Kind kind)
{
    if (kind == Link::Kind::Relation)
        return Tone::Positive;
    return kind == Link::Kind::Disjointness ? Tone::Negative : Tone::Muted;
}

} // namespace

void paintHighlights(QPainter& painter, const GraphLayout& layout, const Highlights& wanted, const QPalette& palette)
{
    const ClassNetwork& network = *layout.network;
    const double pixel = 1 / std::min(painter.transform().m11(), 1.0);
    const auto ring = [&](int box, Tone tone, double width) {
        painter.setPen(QPen(colorOf(tone, palette), width * pixel));
        painter.drawRoundedRect(layout.boxes[box].rect, 4, 4);
    };
    const auto isMarked = [&](int index) {
        const Link& link = network.links[index];
        return link.reaches(wanted.threshold) &&
               (wanted.allProposals ? link.proposal != nullptr : index == wanted.link);
    };
    painter.setBrush(Qt::NoBrush);
    QColor glow = colorOf(Tone::Accent, palette);
    glow.setAlphaF(wanted.allProposals ? 0.25F : 0.45F);
    const GraphLayout::Box* current = wanted.box < 0 || wanted.allProposals ? nullptr : &layout.boxes[wanted.box];
    for (const GraphLayout::Route& route : layout.routes) {
        if (route.link >= 0 ? isMarked(route.link)
                            : current && current->pack == route.from && std::ranges::any_of(current->up, isMarked))
            painter.strokePath(pathOf(route.points), QPen(glow, 5 * pixel, Qt::SolidLine, Qt::FlatCap));
        if (!current || !route.isArc || (route.from != wanted.box && route.to != wanted.box))
            continue;
        if (const Link& link = network.links[route.link]; link.reaches(wanted.threshold)) {
            const Qt::PenStyle style = link.proposal ? Qt::DashLine : Qt::SolidLine;
            painter.strokePath(pathOf(route.points), QPen(colorOf(toneOf(link.kind), palette), 1.4, style));
            ring(route.from == wanted.box ? route.to : route.from, toneOf(link.kind), 1.2);
        }
    }
    for (int index = 0; index < std::ssize(layout.boxes); ++index) {
        const GraphLayout::Box& box = layout.boxes[index];
        if (wanted.allProposals && std::ranges::any_of(box.up, isMarked))
            ring(index, Tone::Accent, 1);
        if (!wanted.sought.isEmpty() && !box.isFold &&
            network.nodes[box.node].label.contains(wanted.sought, Qt::CaseInsensitive))
            ring(index, Tone::Caution, 1.6);
    }
    if (!current)
        return;
    if (wanted.link >= 0 && isMarked(wanted.link)) {
        for (const int end : {network.links[wanted.link].from, network.links[wanted.link].to})
            ring(layout.boxOfNode.value(end), Tone::Accent, 1.2);
    }
    ring(wanted.box, Tone::Accent, 2.4);
}

} // namespace axiomat
