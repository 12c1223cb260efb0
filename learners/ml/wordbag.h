#pragma once

#include <cstdint>
#include <vector>

namespace axiomat {

struct WordCount {
    std::uint32_t word = 0;
    std::int32_t count = 0;

    bool operator==(const WordCount&) const = default;
};

/// A text without its order: sorted by word, with each word once.
using WordBag = std::vector<WordCount>;

/// Adds up the counts of each word, and drops those that do not stay positive.
WordBag bagOf(std::vector<WordCount> counts);
double lengthOf(const WordBag& bag);
int countIn(const WordBag& bag, std::uint32_t word);

} // namespace axiomat
