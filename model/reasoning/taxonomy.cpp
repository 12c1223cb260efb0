#include "model/reasoning/taxonomy.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace axiomat {

namespace {

using Node = Taxonomy::Node;
constexpr Node none = std::numeric_limits<Node>::max();

void sortWithoutRepeats(std::vector<Node>& nodes)
{
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

/// Each vertex's strongly connected component, by Tarjan's algorithm with its own stack, since depth is unbounded.
std::vector<Node> componentsOf(const std::vector<std::vector<Node>>& children, const std::vector<Node>& starts)
{
    struct Visit {
        Node vertex;
        std::size_t nextChild;
    };
    std::vector<Node> component(children.size(), none), entered(children.size(), none), low(children.size()), open;
    std::vector<Visit> path;
    Node time = 0;
    Node count = 0;
    const auto enter = [&](Node vertex) {
        entered[vertex] = low[vertex] = time++;
        open.push_back(vertex);
        path.push_back({vertex, 0});
    };
    for (const Node start : starts) {
        if (entered[start] == none)
            enter(start);
        while (!path.empty()) {
            const Node vertex = path.back().vertex;
            if (path.back().nextChild < children[vertex].size()) {
                const Node child = children[vertex][path.back().nextChild++];
                if (entered[child] == none)
                    enter(child);
                else if (component[child] == none)
                    low[vertex] = std::min(low[vertex], entered[child]);
                continue;
            }
            path.pop_back();
            if (low[vertex] < entered[vertex]) {
                low[path.back().vertex] = std::min(low[path.back().vertex], low[vertex]);
                continue;
            }
            for (; component[vertex] == none; open.pop_back())
                component[open.back()] = count;
            ++count;
        }
    }
    return component;
}

} // namespace

Taxonomy::Taxonomy(std::span<const TermId> classes, std::span<const Edge> edges)
{
    if (classes.empty())
        return;
    // Until the groups are known, a class's position stands in for its node.
    m_nodeOfTerm.assign(std::size_t{std::ranges::max(classes)} + 1, none);
    for (Node position = 0; position < classes.size(); ++position)
        m_nodeOfTerm[classes[position]] = position;
    std::vector<std::vector<Node>> childPositions(classes.size());
    std::vector<bool> hasParent(classes.size());
    for (const Edge& edge : edges) {
        const auto child = nodeOf(edge.child);
        const auto parent = nodeOf(edge.parent);
        if (child && parent) {
            childPositions[*parent].push_back(*child);
            hasParent[*child] = true;
        }
    }
    std::ranges::for_each(childPositions, sortWithoutRepeats);
    std::vector<Node> starts(classes.size());
    std::iota(starts.begin(), starts.end(), 0);
    std::stable_partition(starts.begin(), starts.end(), [&](Node position) { return !hasParent[position]; });

    const std::vector<Node> component = componentsOf(childPositions, starts);
    m_groups.resize(std::size_t{std::ranges::max(component)} + 1);
    for (Node position = 0; position < classes.size(); ++position) {
        const Node node = m_nodeOfTerm[classes[position]] = component[position];
        m_groups[node].members.push_back(classes[position]);
        for (const Node child : childPositions[position]) {
            if (component[child] != node)
                m_groups[node].children.push_back(component[child]);
        }
    }
    for (Node node = 0; node < size(); ++node) {
        sortWithoutRepeats(m_groups[node].children);
        for (const Node child : children(node))
            m_groups[child].parents.push_back(node);
        gatherBelow(node);
    }
    for (Node node = size(); node-- > 0;) {
        for (const Node parent : parents(node))
            m_groups[node].depth = std::max(depth(node), depth(parent) + 1);
        if (parents(node).empty())
            m_roots.push_back(node);
    }
    std::ranges::reverse(m_roots);
}

void Taxonomy::gatherBelow(Node node)
{
    std::vector<Range> ranges{{node, node + 1}};
    for (const Node child : children(node))
        ranges.insert(ranges.end(), below(child).begin(), below(child).end());
    std::ranges::sort(ranges, {}, &Range::first);
    Group& group = m_groups[node];
    for (const Range& range : ranges) {
        if (!group.below.empty() && range.first <= group.below.back().end)
            group.below.back().end = std::max(group.below.back().end, range.end);
        else
            group.below.push_back(range);
    }
    for (const Range& range : group.below)
        group.countBelow += range.end - range.first;
}

std::optional<Node> Taxonomy::nodeOf(TermId cls) const
{
    if (cls >= m_nodeOfTerm.size() || m_nodeOfTerm[cls] == none)
        return std::nullopt;
    return m_nodeOfTerm[cls];
}

bool Taxonomy::subsumes(Node upper, Node lower) const
{
    const auto range = std::ranges::upper_bound(below(upper), lower, {}, &Range::end);
    return range != below(upper).end() && range->first <= lower;
}

Node Taxonomy::countBelowBoth(Node left, Node right) const
{
    if (below(left).size() > below(right).size())
        std::swap(left, right);
    const std::vector<Range>& many = below(right);
    Node count = 0;
    for (const Range& range : below(left)) {
        for (auto other = std::ranges::upper_bound(many, range.first, {}, &Range::end);
             other != many.end() && other->first < range.end; ++other)
            count += std::min(range.end, other->end) - std::max(range.first, other->first);
    }
    return count;
}

} // namespace axiomat
