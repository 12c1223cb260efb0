#pragma once

#include "learners/corpus/corpus.h"

#include <map>
#include <mutex>

namespace axiomat {

/// One word of a search.
struct Keyword {
    std::vector<std::string> forms; ///< folded; as it was written, then its other inflections
    bool isContext = false;         ///< it then only raises the rank of what the others find
};

/// Ranked search in a corpus, by BM25. Any threads may use it at once.
class DocumentRanking {
public:
    explicit DocumentRanking(CorpusPtr corpus);

    /// Best first. A document must have more than half of the keywords, weighted by their rarity; context and words
    /// that no document has do not count for that.
    std::vector<std::size_t> best(const std::vector<Keyword>& keywords, std::size_t limit) const;

private:
    using Postings = std::vector<std::pair<std::size_t, int>>;
    const Postings& postingsOf(const Keyword& keyword) const;
    double weightOf(std::size_t document, int count) const;

    CorpusPtr m_corpus;
    double m_meanLength = 0;
    mutable std::mutex m_mutex;
    mutable std::map<std::vector<std::string>, Postings> m_postings;
};

} // namespace axiomat
