#include "model/graph/graphlayout.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/graph/arcs.h"
#include "model/graph/graphviz.h"
#include "model/graph/lettering.h"
#include "model/graph/packing.h"

#include <numeric>

namespace axiomat {
namespace {

constexpr std::size_t minPacked = 4;
constexpr std::size_t maxSpots = 30000;
constexpr double minGap = 50;
constexpr double maxGap = 150;
constexpr double packMargin = 4;

/// Boxes, packs and the points where a link passes a column are the nodes that dot arranges. Packs stand in a last
/// column of their own, so that their width does not push the tree apart.
class Arrangement {
public:
    Arrangement(const ClassNetworkPtr& network, const Cutout& cutout) : m_network(*network), m_cutout(cutout)
    {
        m_layout.network = network;
    }

    GraphLayout arrange(const Progress& progress)
    {
        for (const Cutout::Member& member : m_cutout.members) {
            m_layout.boxOfNode.insert(member.node, int(m_layout.boxes.size()));
            addBox({.node = member.node,
                    .lines = linesOfLabel(m_network.nodes[member.node].label),
                    .badge = member.hiddenBelow > 0 ? QString("+%L1").arg(member.hiddenBelow) : QString(),
                    .up = member.up,
                    .isOpen = !member.down.empty()});
        }
        for (int parent = 0; parent < std::ssize(m_cutout.members); ++parent)
            packChildren(parent);
        arrangePacks(m_layout, measureColumns());
        addSpots();
        m_middles = arrangeColumns(m_graph, progress);
        centreParents();
        placeColumns();
        placeBoxes();
        levelWaysIntoPacks();
        for (std::size_t route = 0; route < m_ways.size(); ++route)
            m_layout.routes[route].points = splineAlong(m_ways[route]);
        drawPacksNear(m_layout);
        for (const GraphLayout::Box& box : m_layout.boxes)
            m_layout.bounds |= box.rect;
        for (const GraphLayout::Pack& pack : m_layout.packs)
            m_layout.bounds |= pack.rect;
        addArcs(m_layout, m_cutout.cycleLinks);
        for (const GraphLayout::Route& route : m_layout.routes)
            m_layout.bounds |= boundsOf(route.points);
        return std::move(m_layout);
    }

private:
    int addBox(GraphLayout::Box box)
    {
        double width = 0;
        for (const QString& line : box.lines)
            width = std::max(width, widthOfText(line));
        width += 2 * boxPadding + (box.badge.isEmpty() ? 0 : widthOfText(box.badge) + boxPadding);
        box.rect = {0, 0, std::ceil(width), double(std::max<qsizetype>(box.lines.size(), 1)) * figureLineHeight + 5};
        m_layout.boxes.push_back(std::move(box));
        return int(m_layout.boxes.size()) - 1;
    }

    int childOf(int link) const { return m_layout.boxOfNode.value(m_network.links[link].from); }

    void packChildren(int parent)
    {
        const Cutout::Member& member = m_cutout.members[parent];
        std::vector<int> leaves;
        for (const int link : member.down) {
            if (const GraphLayout::Box& child = m_layout.boxes[childOf(link)]; !child.isOpen && child.up.size() == 1)
                leaves.push_back(childOf(link));
        }
        if (member.folded > 0) {
            leaves.push_back(
                addBox({.node = member.node, .lines = {Tr::tr("%L1 more…").arg(member.folded)}, .isFold = true}));
        } else if (leaves.size() < minPacked) {
            return;
        }
        for (const int box : leaves)
            m_layout.boxes[box].pack = int(m_layout.packs.size());
        m_layout.packs.push_back({parent, leaves});
    }

    /// Gives the size of the tree without its packs.
    QSizeF measureColumns()
    {
        std::vector<double> heights;
        for (std::size_t box = 0; box < m_cutout.members.size(); ++box) {
            if (m_layout.boxes[box].pack >= 0)
                continue;
            QRectF& rect = m_layout.boxes[box].rect;
            rect.setHeight(rect.height() + (m_layout.boxes[box].isOpen ? 5 : 0));
            const std::size_t rank = m_cutout.members[box].rank;
            m_widths.resize(std::max(m_widths.size(), rank + 1));
            heights.resize(m_widths.size());
            m_widths[rank] = std::max(m_widths[rank], rect.width());
            heights[rank] += rect.height() + packMargin;
        }
        m_widths.push_back(0);
        return {std::reduce(m_widths.begin(), m_widths.end()) + 1.5 * minGap * double(heights.size()),
                std::ranges::max(heights)};
    }

    int addSpot(int column, double height)
    {
        if (m_columns.size() == maxSpots)
            throw Error(Tr::tr("Too many long edges for one figure. Choose a branch, or fewer levels."));
        m_columns.push_back(column);
        m_graph.heights.push_back(height);
        return int(m_columns.size()) - 1;
    }

    void addSpots()
    {
        m_spotOfBox.resize(m_cutout.members.size(), -1);
        for (std::size_t box = 0; box < m_cutout.members.size(); ++box) {
            if (m_layout.boxes[box].pack < 0)
                m_spotOfBox[box] = addSpot(m_cutout.members[box].rank, m_layout.boxes[box].rect.height());
        }
        for (const GraphLayout::Pack& pack : m_layout.packs)
            m_spotOfPack.push_back(addSpot(int(m_widths.size()) - 1, pack.rect.height() + packMargin));
        for (int parent = 0, pack = 0; parent < std::ssize(m_cutout.members); ++parent) {
            for (const int link : m_cutout.members[parent].down) {
                if (m_spotOfBox[childOf(link)] >= 0)
                    addWay({link, childOf(link), parent}, m_spotOfBox[childOf(link)]);
            }
            if (pack < std::ssize(m_layout.packs) && m_layout.packs[pack].parent == parent) {
                addWay({-1, pack, parent}, m_spotOfPack[pack]);
                ++pack;
            }
        }
    }

    void addWay(const GraphLayout::Route& route, int end)
    {
        constexpr int straight = 8;
        std::vector<int> way{m_spotOfBox[route.to]};
        while (way.back() != end) {
            const int column = m_columns[way.back()] + 1;
            const int next = column == m_columns[end] ? end : addSpot(column, 1);
            const int weight = way.size() > 1 && (next != end || route.link < 0) ? straight : 1;
            m_graph.edges.push_back({way.back(), next, route.link < 0 ? 4 * weight : weight});
            way.push_back(next);
        }
        m_layout.routes.push_back(route);
        m_ways.push_back(std::move(way));
    }

    /// Dot puts a parent at the median of its children, which may be far to one side. This moves it towards their
    /// middle, as far as its neighbours allow, unless its link to a pack would bend.
    void centreParents()
    {
        std::vector<std::vector<int>> next(m_columns.size());
        for (const std::vector<int>& way : m_ways)
            next[way[0]].push_back(way[1]);
        for (const GraphLayout::Pack& pack : m_layout.packs)
            next[m_spotOfBox[pack.parent]].clear();
        std::vector<int> spots(m_columns.size());
        std::iota(spots.begin(), spots.end(), 0);
        std::ranges::sort(spots, {}, [this](int spot) { return std::pair(-m_columns[spot], m_middles[spot]); });
        for (std::size_t place = 0; place < spots.size(); ++place) {
            const int spot = spots[place];
            if (next[spot].empty())
                continue;
            const auto [first, last] =
                std::ranges::minmax(next[spot], {}, [this](int each) { return m_middles[each]; });
            const double wanted = (m_middles[first] + m_middles[last]) / 2 - m_middles[spot];
            double room = std::abs(wanted);
            if (const std::size_t beside = wanted < 0 ? place - 1 : place + 1;
                beside < spots.size() && m_columns[spots[beside]] == m_columns[spot]) {
                const int other = spots[beside];
                const double needed = (m_graph.heights[spot] + m_graph.heights[other]) / 2 + packMargin;
                room = std::clamp(std::abs(m_middles[other] - m_middles[spot]) - needed, 0.0, room);
            }
            m_middles[spot] += std::copysign(room, wanted);
        }
    }

    /// The steeper the links, the wider the gap that they cross.
    void placeColumns()
    {
        std::vector<double> drops(m_widths.size());
        for (const ColumnGraph::Edge& edge : m_graph.edges) {
            double& drop = drops[m_columns[edge.from]];
            drop = std::max(drop, std::abs(m_middles[edge.from] - m_middles[edge.to]));
        }
        m_lefts = {0};
        for (std::size_t column = 0; column < m_widths.size(); ++column)
            m_lefts.push_back(m_lefts.back() + m_widths[column] +
                              std::round(std::min(minGap + drops[column] / 8, maxGap)));
    }

    void placeBoxes()
    {
        const auto place = [&](QRectF& rect, int spot) {
            rect.moveTo(m_lefts[m_columns[spot]], m_middles[spot] - rect.height() / 2);
        };
        for (std::size_t box = 0; box < m_spotOfBox.size(); ++box) {
            if (const int spot = m_spotOfBox[box]; spot >= 0) {
                m_layout.boxes[box].rect.setWidth(m_widths[m_columns[spot]]);
                place(m_layout.boxes[box].rect, spot);
            }
        }
        for (std::size_t index = 0; index < m_spotOfPack.size(); ++index) {
            GraphLayout::Pack& pack = m_layout.packs[index];
            place(pack.rect, m_spotOfPack[index]);
            for (const int box : pack.members)
                m_layout.boxes[box].rect.translate(pack.rect.topLeft());
        }
    }

    /// A pack is tall, so its link need not bend to meet the middle.
    void levelWaysIntoPacks()
    {
        constexpr double corner = 8;
        for (std::size_t route = 0; route < m_ways.size(); ++route) {
            if (m_layout.routes[route].link >= 0)
                continue;
            const QRectF& rect = m_layout.packs[m_layout.routes[route].from].rect;
            const std::vector<int>& way = m_ways[route];
            m_middles[way.back()] =
                std::clamp(m_middles[way[way.size() - 2]], rect.top() + corner, rect.bottom() - corner);
        }
    }

    /// From the child to the parent: level within a column, and bent between two.
    QList<QPointF> splineAlong(const std::vector<int>& way) const
    {
        QList<QPointF> points{{m_lefts[m_columns[way.back()]], m_middles[way.back()]}};
        const auto bendTo = [&](QPointF end) {
            const QPointF start = points.back();
            const double middle = (start.x() + end.x()) / 2;
            points << QPointF(middle, start.y()) << QPointF(middle, end.y()) << end;
        };
        for (auto spot = way.rbegin() + 1; spot != way.rend(); ++spot) {
            const int column = m_columns[*spot];
            const bool isLast = *spot == way.front();
            bendTo({m_lefts[column] + m_widths[column] + (isLast ? arrowLength : 0), m_middles[*spot]});
            if (!isLast)
                bendTo({m_lefts[column], m_middles[*spot]});
        }
        return points;
    }

    const ClassNetwork& m_network;
    const Cutout& m_cutout; ///< its members are the first boxes
    GraphLayout m_layout;
    ColumnGraph m_graph;
    std::vector<int> m_columns;    ///< by spot
    std::vector<double> m_middles; ///< by spot
    std::vector<double> m_widths;  ///< by column
    std::vector<double> m_lefts;   ///< by column
    std::vector<int> m_spotOfBox;
    std::vector<int> m_spotOfPack;
    std::vector<std::vector<int>> m_ways; ///< the spots of each route, from the parent on
};

} // namespace

QRectF boundsOf(const QList<QPointF>& points)
{
    QRectF bounds;
    for (const QPointF point : points)
        bounds |= QRectF(point, QSizeF(1, 1));
    return bounds;
}

std::vector<int> GraphLayout::linksFrom(int percent) const
{
    std::vector<int> links;
    for (const Box& box : boxes)
        links.insert(links.end(), box.up.begin(), box.up.end());
    for (const Route& route : routes) {
        if (route.isArc)
            links.push_back(route.link);
    }
    std::erase_if(links, [&](int link) { return !network->links[link].reaches(percent); });
    return links;
}

QString GraphLayout::summary() const
{
    const auto isClass = [](const ClassNetwork::Node& node) { return node.kind != ClassNetwork::Node::Kind::Heading; };
    const auto shown =
        std::ranges::count_if(boxes, [&](const Box& box) { return !box.isFold && isClass(network->nodes[box.node]); });
    const QString text =
        Tr::tr("Classes shown: %L1 of %L2.").arg(shown).arg(std::ranges::count_if(network->nodes, isClass));
    return omittedArcs == 0 ? text : Tr::tr("%1 Links of layers left out: %L2.").arg(text).arg(omittedArcs);
}

GraphLayoutPtr layOutGraph(const ClassNetworkPtr& network, const Unfolding& unfolding, const Progress& progress)
{
    progress.report(Tr::tr("Laying out the graph"));
    const Cutout cutout = cutoutOf(*network, unfolding);
    return std::make_shared<const GraphLayout>(Arrangement(network, cutout).arrange(progress));
}

} // namespace axiomat
