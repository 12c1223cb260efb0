#pragma once

#include <string>
#include <vector>

namespace axiomat {

/// Whether whoever wrapped a text is known to break words, as typesetters do and text editors do not.
enum class WordBreaks { Unknown, Usual };

/// Of the hyphens at these ascending offsets, which stood at line ends, removes those that only broke a word. The rest
/// of the text tells them from those of compounds.
std::string withoutWordBreaks(std::string_view text, const std::vector<std::size_t>& hyphens, WordBreaks breaks);

} // namespace axiomat
