#include "model/reasoning/minimalsubset.h"

#include <numeric>

namespace axiomat {

std::optional<std::vector<std::size_t>>
minimalSubset(std::size_t count, const std::function<bool(const std::vector<std::size_t>&)>& passes)
{
    std::vector<std::size_t> needed;
    const auto passesWithFirst = [&](std::size_t length) {
        std::vector<std::size_t> indexes(length);
        std::iota(indexes.begin(), indexes.end(), 0);
        indexes.insert(indexes.end(), needed.begin(), needed.end());
        return passes(indexes);
    };
    std::size_t enough = std::min<std::size_t>(count, 16);
    for (; !passesWithFirst(enough); enough = std::min(count, 4 * enough)) {
        if (enough == count)
            return std::nullopt;
    }
    // The last of the shortest run that passes is needed; then look before it.
    while (enough > 0 && !passesWithFirst(0)) {
        for (std::size_t tooFew = 0; tooFew + 1 < enough;) {
            const std::size_t middle = std::midpoint(tooFew, enough);
            (passesWithFirst(middle) ? enough : tooFew) = middle;
        }
        needed.insert(needed.begin(), --enough);
    }
    return needed;
}

} // namespace axiomat
