#include "widgets/graph/navigation.h"

namespace axiomat {

int neighbourOf(const GraphLayout& layout, int box, QPoint direction)
{
    const GraphLayout::Box& start = layout.boxes[box];
    const auto isParent = [&](const GraphLayout::Box& upper, const GraphLayout::Box& lower) {
        return !upper.isFold && (lower.isFold ? lower.node == upper.node : std::ranges::any_of(lower.up, [&](int link) {
            return layout.network->links[link].to == upper.node;
        }));
    };
    int best = -1;
    double least = std::numeric_limits<double>::max();
    for (int index = 0; index < std::ssize(layout.boxes); ++index) {
        const GraphLayout::Box& other = layout.boxes[index];
        const QPointF offset(other.rect.left() - start.rect.left(), other.rect.center().y() - start.rect.center().y());
        const double ahead = QPointF::dotProduct(offset, direction);
        const double aside = std::abs(direction.x() != 0 ? offset.y() : offset.x());
        const bool isBeside = start.pack >= 0 && other.pack == start.pack;
        const bool isKin = direction.x() < 0 ? isParent(other, start) : isParent(start, other);
        const bool isInLine = aside < 1 || (start.pack >= 0 && other.pack >= 0);
        if (ahead < 1 || (direction.x() != 0 ? !isBeside && !isKin : !isInLine))
            continue;
        constexpr double leavingPack = 1e6;
        const double distance = ahead + aside + (direction.x() != 0 && !isBeside ? leavingPack : 0);
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return best;
}

std::vector<int> linksAt(const GraphLayout& layout, int box, int percent)
{
    const std::vector<ClassNetwork::Link>& all = layout.network->links;
    std::vector<int> links = layout.boxes[box].up;
    std::ranges::stable_sort(links, std::greater(),
                             [&](int link) { return all[link].proposal ? all[link].proposal->confidence : -1; });
    for (const GraphLayout::Route& route : layout.routes) {
        if (route.isArc && (route.from == box || route.to == box))
            links.push_back(route.link);
    }
    std::erase_if(links, [&](int link) { return !all[link].reaches(percent); });
    return links;
}

int counterpartOf(const GraphLayout& layout, const ClassNetwork& other, int link)
{
    const ClassNetwork::Link& wanted = other.links[link];
    const int from = layout.network->nodeOf(other.nodes[wanted.from].iri);
    const int to = layout.network->nodeOf(other.nodes[wanted.to].iri);
    int found = -1;
    for (const int index : layout.linksFrom(0)) {
        const ClassNetwork::Link& each = layout.network->links[index];
        if (each.proposal && wanted.proposal && each.proposal->id == wanted.proposal->id)
            return index;
        if (!each.proposal && each.from == from && each.to == to && each.kind == wanted.kind)
            found = index;
    }
    return found;
}

} // namespace axiomat
