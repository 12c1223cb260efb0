#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace axiomat {

/// Bytes of a UTF-8 text.
struct TextSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const TextSpan&) const = default;
};

/// The sentences of a cleaned text, without the space around them. Every line end closes one; "Dr." and "et al." do
/// not. A sentence of more than 4,000 bytes is cut up.
std::vector<TextSpan> sentencesIn(std::string_view text);

/// The words and numbers of a text. Hyphens and other punctuation part them.
std::vector<TextSpan> wordsIn(std::string_view text);

/// Whether what stands between two words keeps them in one phrase: spaces, hyphens, slashes and apostrophes do.
bool joinsWords(std::string_view gap);

/// A word as labels, the corpus and its index all compare it: in NFKC, with case folded.
std::string foldedWord(std::string_view word);

} // namespace axiomat
