#pragma once

#include <string_view>

namespace axiomat {

constexpr int maxHtmlDepth = 1000;

/// Throws Error if more than `maxHtmlDepth` elements are open at once. The parser takes quadratic time for those.
void checkHtmlDepth(std::string_view html);

} // namespace axiomat
