#include "learners/disjointness/ancestry.h"

#include <algorithm>
#include <limits>
#include <unordered_set>

namespace axiomat {

namespace {

/// Bounds the memory that a very deep hierarchy takes.
constexpr std::size_t maxAncestorsKept = 8'000'000;
constexpr std::size_t maxListed = 8;

void list(std::vector<Taxonomy::Node>& nodes, Taxonomy::Node node)
{
    if (nodes.size() < maxListed)
        nodes.push_back(node);
}

} // namespace

const Fork& Ancestry::forkOf(ClassPair pair)
{
    if (m_forked == pair)
        return m_fork;
    if (m_ancestorsKept > maxAncestorsKept) {
        m_ancestorsOf.clear();
        m_ancestorsKept = 0;
    }
    const Node thing = m_taxonomy.size();
    const std::vector<Ancestor>& lefts = ancestorsOf(pair.left);
    const std::vector<Ancestor>& rights = ancestorsOf(pair.right);
    m_aboveRight.resize(thing + 1);
    for (const Ancestor& right : rights)
        m_aboveRight[right.node] = &right;

    m_fork.left.nodes.assign(1, pair.left);
    m_fork.right.nodes.assign(1, pair.right);
    // The lower node has the lower number, so ties go to the most specific ancestor.
    std::vector<std::pair<int, Node>> common;
    std::pair nearest(std::numeric_limits<int>::max(), thing);
    for (const Ancestor& left : lefts) {
        const Ancestor* right = std::exchange(m_aboveRight[left.node], nullptr);
        if (!right) {
            if (left.distance > 0)
                list(m_fork.left.nodes, left.node);
        } else if (common.emplace_back(left.distance + right->distance, left.node) < nearest) {
            nearest = common.back();
            m_fork.left.top = left.from;
            m_fork.left.steps = left.distance;
            m_fork.right.top = right->from;
            m_fork.right.steps = right->distance;
        }
    }
    for (const Ancestor& right : rights) {
        if (std::exchange(m_aboveRight[right.node], nullptr) && right.distance > 0)
            list(m_fork.right.nodes, right.node);
    }
    m_fork.ancestor = nearest.second == thing ? std::nullopt : std::optional(nearest.second);
    m_fork.common.clear();
    std::ranges::sort(common);
    for (const auto& [length, node] : common) {
        if (node != thing)
            list(m_fork.common, node);
    }
    m_forked = pair;
    return m_fork;
}

const std::vector<Ancestry::Ancestor>& Ancestry::ancestorsOf(Node node)
{
    std::vector<Ancestor>& found = m_ancestorsOf[node];
    if (!found.empty())
        return found;
    const std::vector<Node> thing{m_taxonomy.size()};
    std::unordered_set<Node> seen;
    found.push_back({node, 0, node});
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Ancestor lower = found[next];
        if (lower.node == thing.front())
            continue;
        for (const Node parent : m_taxonomy.parents(lower.node).empty() ? thing : m_taxonomy.parents(lower.node)) {
            if (seen.insert(parent).second)
                found.push_back({parent, lower.distance + 1, lower.node});
        }
    }
    m_ancestorsKept += found.size();
    return found;
}

} // namespace axiomat
