#include "model/reasoning/inferredhierarchy.h"

#include <algorithm>

namespace axiomat {

InferredHierarchy::InferredHierarchy(const std::vector<Taxonomy::Edge>& edges, std::vector<TermId> unsatisfiable)
    : m_unsatisfiable(std::move(unsatisfiable))
{
    std::ranges::sort(m_unsatisfiable);
    for (const Taxonomy::Edge& edge : edges) {
        if (!isUnsatisfiable(edge.child) && !isUnsatisfiable(edge.parent))
            m_upward.emplace_back(edge.child, edge.parent);
    }
    std::ranges::sort(m_upward);
}

bool InferredHierarchy::isUnsatisfiable(TermId cls) const
{
    return cls == "owl:Nothing"_term || std::ranges::binary_search(m_unsatisfiable, cls);
}

std::vector<TermId> InferredHierarchy::linked(TermId cls, bool bothWays) const
{
    std::vector<TermId> found;
    for (auto link = std::ranges::lower_bound(m_upward, Link(cls, 0)); link != m_upward.end() && link->first == cls;
         ++link) {
        if (std::ranges::binary_search(m_upward, Link(link->second, cls)) == bothWays)
            found.push_back(link->second);
    }
    return found;
}

} // namespace axiomat
