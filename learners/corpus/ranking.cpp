#include "learners/corpus/ranking.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace axiomat {

// SQLite's own bm25() would count the documents of every corpus in the shared index.
DocumentRanking::DocumentRanking(CorpusPtr corpus) : m_corpus(std::move(corpus))
{
    for (const CorpusEntry& entry : m_corpus->documents())
        m_meanLength += double(entry.sentenceCount) / double(m_corpus->documents().size());
}

const DocumentRanking::Postings& DocumentRanking::postingsOf(const Keyword& keyword) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_postings.find(keyword.forms); known != m_postings.end())
        return known->second;
    std::map<std::size_t, int> counts;
    for (const std::string& form : keyword.forms) {
        for (const auto& [document, count] : m_corpus->countsOf(form))
            counts[document] += count;
    }
    return m_postings[keyword.forms] = Postings(counts.begin(), counts.end());
}

// f (k + 1) / (f + k (1 - b + b length / mean length)), Robertson and Zaragoza 2009, with lengths in sentences.
double DocumentRanking::weightOf(std::size_t document, int count) const
{
    constexpr double k = 1.2;
    constexpr double b = 0.75;
    const double length = double(m_corpus->documents()[document].sentenceCount) / m_meanLength;
    return count * (k + 1) / (count + k * (1 - b + b * length));
}

std::vector<std::size_t> DocumentRanking::best(const std::vector<Keyword>& keywords, std::size_t limit) const
{
    const auto rarityOf = [&](const Postings& postings) {
        const auto having = double(postings.size());
        return std::log1p((double(m_corpus->documents().size()) - having + 0.5) / (having + 0.5));
    };
    std::unordered_map<std::size_t, double> covered;
    double whole = 0;
    for (const Keyword& keyword : keywords) {
        if (keyword.isContext)
            continue;
        const Postings& postings = postingsOf(keyword);
        const double rarity = postings.empty() ? 0 : rarityOf(postings);
        whole += rarity;
        for (const auto& posting : postings)
            covered[posting.first] += rarity;
    }
    std::vector<std::pair<double, std::size_t>> ranked; // scores are negated, so that the best sort first
    for (const auto& [document, rarity] : covered) {
        if (2 * rarity > whole)
            ranked.emplace_back(0, document);
    }
    for (const Keyword& keyword : keywords) {
        const Postings& postings = postingsOf(keyword);
        const double rarity = rarityOf(postings);
        for (auto& [score, document] : ranked) {
            const auto found = std::ranges::lower_bound(postings, std::pair(document, 0));
            if (found != postings.end() && found->first == document)
                score -= rarity * weightOf(document, found->second);
        }
    }
    std::vector<std::size_t> documents(std::min(limit, ranked.size()));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(documents));
    for (std::size_t rank = 0; rank < documents.size(); ++rank)
        documents[rank] = ranked[rank].second;
    return documents;
}

} // namespace axiomat
