#pragma once

#include "learners/corpus/corpus.h"

#include <unordered_map>

namespace axiomat {

/// Finds phrases in the titles of a corpus, as Corpus::documentsWith() does in its texts.
class TitleIndex {
public:
    TitleIndex(const Corpus& corpus, const Progress& progress);

    /// Ascending.
    std::vector<std::size_t> documentsWith(const QString& phrase) const;

private:
    std::vector<std::vector<std::string>> m_titles;
    std::unordered_map<std::string, std::vector<std::size_t>> m_documentsWithWord;
};

} // namespace axiomat
