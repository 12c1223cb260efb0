#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace axiomat {

/// Indexes below `count`, ascending, that pass a monotonic test while no fewer of them do; none if all together fail.
/// It prefers low indexes, and needs about log(highest) tests for each one that it returns.
std::optional<std::vector<std::size_t>>
minimalSubset(std::size_t count, const std::function<bool(const std::vector<std::size_t>&)>& passes);

} // namespace axiomat
