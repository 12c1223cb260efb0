#include "learners/ml/wordbag.h"

#include <algorithm>

namespace axiomat {

WordBag bagOf(std::vector<WordCount> counts)
{
    std::ranges::stable_sort(counts, {}, &WordCount::word);
    WordBag bag;
    for (const WordCount& each : counts) {
        if (!bag.empty() && bag.back().word == each.word)
            bag.back().count += each.count;
        else
            bag.push_back(each);
    }
    std::erase_if(bag, [](const WordCount& each) { return each.count <= 0; });
    bag.shrink_to_fit();
    return bag;
}

double lengthOf(const WordBag& bag)
{
    double length = 0;
    for (const WordCount& each : bag)
        length += each.count;
    return length;
}

int countIn(const WordBag& bag, std::uint32_t word)
{
    const auto found = std::ranges::lower_bound(bag, word, {}, &WordCount::word);
    return found != bag.end() && found->word == word ? found->count : 0;
}

} // namespace axiomat
