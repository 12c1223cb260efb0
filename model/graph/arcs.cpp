#include "model/graph/arcs.h"

#include <QLineF>
#include <map>
#include <set>

namespace axiomat {
namespace {

using Link = ClassNetwork::Link;

constexpr std::size_t maxArcs = 300;

QList<QPointF> arcBetween(const QRectF& from, const QRectF& to, bool hasArrow)
{
    const double room = hasArrow ? arrowLength : 0;
    const double drop = to.center().y() - from.center().y();
    if (from.left() < to.right() && to.left() < from.right()) {
        const double bulge = std::max(from.right(), to.right()) + std::min(14 + std::abs(drop) / 5, 90.0) + room;
        const QPointF start(from.right(), from.center().y() + std::copysign(4, drop));
        const QPointF end(to.right() + room, to.center().y() - std::copysign(4, drop));
        return {start, {bulge, start.y()}, {bulge, end.y()}, end};
    }
    const bool isLevel = std::abs(drop) < from.height();
    const double leaving = isLevel ? -1 : std::copysign(1, drop);
    const double arriving = isLevel ? -1 : -leaving;
    const double reach = std::clamp(QLineF(from.center(), to.center()).length() / 5, 12.0, 60.0);
    const QPointF lean((to.center().x() - from.center().x()) / 5, 0);
    const QPointF start = from.center() + QPointF(0, leaving * from.height() / 2);
    const QPointF end = to.center() + QPointF(0, arriving * (to.height() / 2 + room));
    return {start, start + lean + QPointF(0, leaving * reach), end - lean + QPointF(0, arriving * reach), end};
}

/// Joins the stated pairs greedily into groups, and gives the links that are in none.
std::vector<int> groupPairs(GraphLayout& layout, const std::vector<int>& links)
{
    const auto endsOf = [&](int link) {
        const Link& pair = layout.network->links[link];
        return std::pair(layout.boxOfNode.value(pair.from), layout.boxOfNode.value(pair.to));
    };
    std::map<int, std::set<int>> others;
    for (const int link : links) {
        others[endsOf(link).first].insert(endsOf(link).second);
        others[endsOf(link).second].insert(endsOf(link).first);
    }
    std::vector<int> rest;
    std::set<std::pair<int, int>> covered;
    for (const int link : links) {
        if (covered.contains(endsOf(link)))
            continue;
        std::vector<int> group{endsOf(link).first, endsOf(link).second};
        for (const int box : others[group.front()]) {
            if (std::ranges::all_of(group, [&](int member) { return others[member].contains(box); }))
                group.push_back(box);
        }
        for (const int first : group) {
            for (const int second : group)
                covered.emplace(first, second);
        }
        if (group.size() > 2)
            layout.disjointGroups.push_back(group);
        else
            rest.push_back(link);
    }
    return rest;
}

} // namespace

void addArcs(GraphLayout& layout, std::vector<int> cycleLinks)
{
    const ClassNetwork& network = *layout.network;
    for (const std::vector<int>& stated : network.disjointGroups) {
        std::vector<int> group;
        for (const int node : stated) {
            if (layout.boxOfNode.contains(node))
                group.push_back(layout.boxOfNode.value(node));
        }
        if (group.size() > 1)
            layout.disjointGroups.push_back(group);
    }
    std::vector<int> links = std::move(cycleLinks);
    std::vector<int> statedPairs;
    for (int index = 0; index < std::ssize(network.links); ++index) {
        const Link& link = network.links[index];
        if (link.kind != Link::Kind::Subclass && layout.boxOfNode.contains(link.from) &&
            layout.boxOfNode.contains(link.to))
            (link.kind == Link::Kind::Disjointness && !link.proposal ? statedPairs : links).push_back(index);
    }
    std::ranges::copy(groupPairs(layout, statedPairs), std::back_inserter(links));
    std::ranges::sort(layout.disjointGroups, {}, [](const std::vector<int>& group) { return std::ranges::min(group); });
    std::ranges::stable_sort(links, std::greater(), [&](int index) {
        const Link& link = network.links[index];
        return std::pair(link.kind == Link::Kind::Subclass, link.proposal ? link.proposal->confidence : 1);
    });
    layout.omittedArcs = int(links.size() - std::min(links.size(), maxArcs));
    links.resize(links.size() - layout.omittedArcs);
    for (const int index : links) {
        const Link& link = network.links[index];
        const int from = layout.boxOfNode.value(link.from);
        const int to = layout.boxOfNode.value(link.to);
        const QList<QPointF> points = arcBetween(layout.boxes[from].rect, layout.boxes[to].rect, link.isDirected());
        layout.routes.push_back({index, from, to, points, true});
    }
}

} // namespace axiomat
