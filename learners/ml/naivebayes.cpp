#include "learners/ml/naivebayes.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <utility>

namespace axiomat {

NaiveBayes::NaiveBayes(std::span<const TextCategory> categories)
{
    std::size_t words = 0;
    for (const TextCategory& category : categories)
        words = std::max<std::size_t>(words, category.words.empty() ? 0 : category.words.back().word + 1);
    m_starts.resize(words + 1);
    for (const TextCategory& category : categories) {
        for (const WordCount& each : category.words)
            ++m_starts[each.word];
    }
    const auto vocabulary = double(m_starts.size()) - double(std::ranges::count(m_starts, 0));
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_postings.resize(m_starts.back());
    for (std::uint32_t category = 0; category < categories.size(); ++category) {
        for (const WordCount& each : categories[category].words)
            m_postings[--m_starts[each.word]] = {category, std::log1p(float(each.count))};
        m_logPriors.push_back(std::log(categories[category].texts));
        m_logLengths.push_back(std::log(lengthOf(categories[category].words) + vocabulary));
    }
    for (std::size_t word = 0; word < words; ++word) {
        const auto postings = std::span(m_postings).subspan(m_starts[word], m_starts[word + 1] - m_starts[word]);
        if (postings.size() > maxCategoriesPerWord)
            std::ranges::stable_sort(postings, std::greater(), &Posting::weight);
    }
}

// P(C | d) = P(C) Π P(w | C) / Σ …, with P(w | C) = (count + 1) / (length + vocabulary): equations 2 to 4 of Yu 2006.
std::vector<NaiveBayes::Share> NaiveBayes::meanPosteriors(std::span<const WordBag* const> texts) const
{
    std::map<std::uint32_t, double> sums;
    std::vector<double> scores(m_logPriors.size());
    int classified = 0;
    for (const WordBag* text : texts) {
        std::vector<std::uint32_t> met;
        double length = 0;
        for (const auto& [word, count] : *text) {
            if (word + 1 >= m_starts.size() || m_starts[word] == m_starts[word + 1])
                continue;
            length += count;
            const std::size_t size = std::min(m_starts[word + 1] - m_starts[word], maxCategoriesPerWord);
            for (const Posting& posting : std::span(m_postings).subspan(m_starts[word], size)) {
                if (scores[posting.category] == 0)
                    met.push_back(posting.category);
                scores[posting.category] += count * double(posting.weight);
            }
        }
        double highest = std::numeric_limits<double>::lowest();
        for (const std::uint32_t category : met)
            highest = std::max(highest, scores[category] += m_logPriors[category] - length * m_logLengths[category]);
        double total = 0;
        for (const std::uint32_t category : met)
            total += scores[category] = std::exp(scores[category] - highest);
        for (const std::uint32_t category : met) {
            if (const double score = std::exchange(scores[category], 0); score > 0)
                sums[category] += score / total;
        }
        classified += met.empty() ? 0 : 1;
    }
    std::vector<Share> shares;
    shares.reserve(sums.size());
    for (const auto& [category, sum] : sums)
        shares.push_back({category, sum / classified});
    return shares;
}

std::vector<std::uint32_t> tellingWords(const WordBag& text, const WordBag& own, const WordBag& all, std::size_t limit)
{
    const double ownLength = lengthOf(own);
    const double otherLength = lengthOf(all) - ownLength;
    std::vector<std::pair<double, std::uint32_t>> ranked;
    for (const auto& [word, count] : text) {
        const int inOwn = countIn(own, word);
        const double ratio = inOwn / ownLength / ((countIn(all, word) - inOwn + 1) / (otherLength + 1));
        if (inOwn > 0 && ratio > 1)
            ranked.emplace_back(-std::min(count, inOwn) * std::log(ratio), word);
    }
    std::ranges::sort(ranked);
    std::vector<std::uint32_t> words(std::min(limit, ranked.size()));
    for (std::size_t rank = 0; rank < words.size(); ++rank)
        words[rank] = ranked[rank].second;
    return words;
}

} // namespace axiomat
