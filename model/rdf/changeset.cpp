#include "model/rdf/changeset.h"

namespace axiomat {

std::vector<Triple> united(const std::vector<Triple>& left, const std::vector<Triple>& right)
{
    if (left.empty() || right.empty())
        return left.empty() ? right : left;
    std::vector<Triple> result;
    result.reserve(left.size() + right.size());
    std::ranges::set_union(left, right, std::back_inserter(result));
    return result;
}

std::vector<Triple> without(const std::vector<Triple>& all, const std::vector<Triple>& excluded)
{
    if (excluded.empty())
        return all;
    std::vector<Triple> result;
    std::ranges::set_difference(all, excluded, std::back_inserter(result));
    return result;
}

ChangeSet ChangeSet::followedBy(const ChangeSet& next) const
{
    return {united(without(added, next.removed), without(next.added, removed)),
            united(without(removed, next.added), without(next.removed, added))};
}

} // namespace axiomat
