#pragma once

#include <QtGlobal>
#include <algorithm>

namespace axiomat {

/// Rounded, but only 1 itself gives 100, since nearly certain is not certain.
inline int shownPercent(double fraction)
{
    return std::min(qRound(fraction * 100), fraction < 1 ? 99 : 100);
}

} // namespace axiomat
