#include "learners/corpus/titleindex.h"

#include "learners/corpus/indexterms.h"

namespace axiomat {
namespace {

std::vector<std::string> indexTermsOf(const QString& text)
{
    std::vector<std::string> terms;
    forEachIndexTerm(text.toStdString(), [&](std::string_view term, TextSpan) { terms.emplace_back(term); });
    return terms;
}

} // namespace

TitleIndex::TitleIndex(const Corpus& corpus, const Progress& progress)
{
    for (std::size_t document = 0; document < corpus.documents().size(); ++document) {
        progress.checkStop();
        for (const std::string& word : m_titles.emplace_back(indexTermsOf(corpus.documents()[document].title))) {
            std::vector<std::size_t>& documents = m_documentsWithWord[word];
            if (documents.empty() || documents.back() != document)
                documents.push_back(document);
        }
    }
}

std::vector<std::size_t> TitleIndex::documentsWith(const QString& phrase) const
{
    const std::vector<std::string> words = indexTermsOf(phrase);
    const auto candidates = words.empty() ? m_documentsWithWord.end() : m_documentsWithWord.find(words.front());
    if (candidates == m_documentsWithWord.end())
        return {};
    std::vector<std::size_t> found;
    std::ranges::copy_if(candidates->second, std::back_inserter(found), [&](std::size_t document) {
        const std::vector<std::string>& title = m_titles[document];
        return std::search(title.begin(), title.end(), words.begin(), words.end()) != title.end();
    });
    return found;
}

} // namespace axiomat
