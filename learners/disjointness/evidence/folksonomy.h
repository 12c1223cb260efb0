#pragma once

#include "model/base/progress.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace axiomat {

/// A tag or name without case, spaces and punctuation, so that "Small-World", "small_world" and "smallworld" are one.
/// The signs that end "C++" and "C#" stay.
std::string tagKeyOf(std::string_view text);

/// Which resources people gave each tag.
struct Folksonomy {
    using Resource = std::uint32_t;

    std::unordered_map<std::string, std::vector<Resource>> byTagKey;
    Resource resourceCount = 0;
};

/// From a table with the columns "resource" and "tag". Throws Error and Cancelled.
Folksonomy readFolksonomy(const QString& path, const Progress& progress);

} // namespace axiomat
