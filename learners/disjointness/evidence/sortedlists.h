#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace axiomat {

/// Calls `visit` with the two items for each key that both lists have, in the order of the keys, by which the lists
/// are sorted. The cost follows the shorter list.
template <typename Item, typename Visit, typename Key = std::identity>
void forEachCommon(const std::vector<Item>& left, const std::vector<Item>& right, Visit visit, Key key = {})
{
    const bool isLeftShorter = left.size() <= right.size();
    const std::vector<Item>& longer = isLeftShorter ? right : left;
    auto from = longer.begin();
    for (const Item& item : isLeftShorter ? left : right) {
        from = std::ranges::lower_bound(from, longer.end(), std::invoke(key, item), {}, key);
        if (from != longer.end() && std::invoke(key, *from) == std::invoke(key, item))
            visit(isLeftShorter ? item : *from, isLeftShorter ? *from : item);
    }
}

} // namespace axiomat
