#include "learners/keyphrases/documentcounts.h"

#include "learners/ml/adtree.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/rdf/changeset.h"

#include <cmath>
#include <mutex>

namespace axiomat {

namespace {

void addKeys(const ParsedText& parsed, std::vector<PhraseKey>& keys)
{
    for (const Candidate& candidate : parsed.candidates)
        keys.push_back(candidate.key);
    for (const PlacedWord& placed : parsed.words) {
        if (isContent(*placed.word) && placed.word->use.noun == 0)
            keys.push_back(keyOf(*placed.word));
    }
}

} // namespace

DocumentCounts::DocumentCounts(const Corpus& corpus, Vocabulary& vocabulary, const Progress& progress)
    : m_documents(corpus.documents().size())
{
    std::mutex mutex;
    const auto count = [&](std::size_t, const CorpusText& text) {
        std::vector<PhraseKey> keys;
        for (std::size_t part = 0; part < partCountOf(text); ++part) {
            progress.checkStop();
            addKeys(parseCandidates(text, part, vocabulary), keys);
        }
        sortUnique(keys);
        const std::lock_guard lock(mutex);
        for (const PhraseKey key : keys)
            m_shards[key % m_shards.size()].push_back(key);
    };
    corpus.forEachText(count, Tr::tr("Counting phrases"), progress);
    parallelFor(m_shards.size(), [&](std::size_t shard) {
        progress.checkStop();
        m_shards[shard].shrink_to_fit();
        std::ranges::sort(m_shards[shard]);
    });
}

std::size_t DocumentCounts::countOf(PhraseKey key) const
{
    const std::vector<PhraseKey>& shard = m_shards[key % m_shards.size()];
    const auto [first, end] = std::equal_range(shard.begin(), shard.end(), key);
    return static_cast<std::size_t>(end - first);
}

double DocumentCounts::rarityOf(PhraseKey key) const
{
    constexpr std::size_t fewestDocuments = 30;
    // Rarer than this is all the same, so that the size of the corpus matters little.
    constexpr double leastShare = 0.002;
    if (m_documents < fewestDocuments)
        return missingValue;
    const double others = std::max(static_cast<double>(countOf(key)) - 1, 0.0);
    return -std::log(others / static_cast<double>(m_documents) + leastShare);
}

} // namespace axiomat
