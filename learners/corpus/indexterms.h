#pragma once

#include "learners/text/segments.h"

namespace axiomat {

/// Gives `take` what the index holds of a text, and looks for in a phrase: each folded word with its place. Punctuation
/// or a line end between two words is the term ".", so that no phrase is found across it.
template <typename Take>
void forEachIndexTerm(std::string_view text, const Take& take)
{
    std::uint32_t lastEnd = 0;
    for (const TextSpan word : wordsIn(text)) {
        if (const TextSpan gap{lastEnd, word.begin}; lastEnd > 0 && !joinsWords(gap.in(text)))
            take(".", gap);
        take(foldedWord(word.in(text)), word);
        lastEnd = word.end;
    }
}

} // namespace axiomat
