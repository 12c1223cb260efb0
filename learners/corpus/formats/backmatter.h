#pragma once

#include <string_view>

namespace axiomat {

/// Whether a heading, perhaps numbered, is that of a list of references or links.
bool headsReferences(std::string_view heading);

} // namespace axiomat
