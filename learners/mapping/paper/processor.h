#pragma once

#include "learners/mapping/paper/collection.h"
#include "learners/mapping/paper/retrievers.h"

#include <unordered_map>

namespace axiomat {

/// Numbers words in the order in which they are met.
struct WordNumbers {
    std::uint32_t numberOf(const std::string& word);

    std::vector<std::string> words;
    std::unordered_map<std::string, std::uint32_t> numbers;
};

/// The words of the units that have a keyword, without function words and numbers (Yu 2006, section 3.3). A text that
/// has no keyword was chosen by hand, and is kept whole.
Exemplar exemplarOf(const RetrievedText& found, const ClassQuery& query, TextUnit unit, WordNumbers& numbers);

/// Splits the exemplars in two, and marks the lighter cluster. Each weighs 1, or 1 / rank if a search ranked them.
void markOtherSense(std::vector<Exemplar>& exemplars, bool isRanked, std::uint32_t seed);

} // namespace axiomat
