#pragma once

#include <cstddef>
#include <functional>

namespace axiomat {

/// Calls `work` for 0 … count-1 on all cores and waits. If calls throw, the lowest index's exception is rethrown,
/// so failures do not depend on the number of threads.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace axiomat
