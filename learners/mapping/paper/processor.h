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

/// Splits the exemplars in two, and marks the cluster that has fewer of the query's words, or else is smaller.
void markOtherSense(std::vector<Exemplar>& exemplars, std::uint32_t seed);

} // namespace axiomat
