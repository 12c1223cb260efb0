#pragma once

#include "learners/keyphrases/candidates.h"

#include <array>

namespace axiomat {

/// In how many documents of a corpus each candidate and word occurs. It takes 8 bytes for each in each document.
class DocumentCounts {
public:
    /// Of no corpus.
    DocumentCounts() = default;
    DocumentCounts(const Corpus& corpus, Vocabulary& vocabulary, const Progress& progress);

    std::size_t countOf(PhraseKey key) const;
    /// Minus the logarithm of the share of documents with the key, as in KEA; missing if they are too few to tell.
    double rarityOf(PhraseKey key) const;

private:
    std::size_t m_documents = 0;
    /// Sorted keys, once for each document. Many small lists grow without a second copy of the whole.
    std::array<std::vector<PhraseKey>, 1021> m_shards;
};

} // namespace axiomat
