#include "learners/taxonomy/paper/localhits.h"

#include "learners/corpus/titleindex.h"
#include "learners/text/spellings.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

class LocalHits : public HitSource {
public:
    LocalHits(const TermSet& terms, CorpusPtr corpus, const Restrictions& restrictions, const Progress& progress)
        : m_corpus(std::move(corpus)), m_termsIn(m_corpus->documents().size())
    {
        const std::vector<bool> admitted = admittedDocuments(*m_corpus, restrictions);
        const auto titles = restrictions.inTitle ? std::make_unique<TitleIndex>(*m_corpus, progress) : nullptr;
        const QString stage = Tr::tr("Counting the hits of the terms");
        Speller speller;
        for (TermIndex term = 0; term < terms.terms.size(); ++term) {
            progress.report(stage, term / static_cast<double>(terms.terms.size()));
            std::vector<std::uint32_t>& documents = m_documentsWith.emplace_back();
            for (const QString& phrase : m_phrases.emplace_back(searchPhrasesOf(terms.terms[term].label, speller))) {
                for (const std::size_t document :
                     titles ? titles->documentsWith(phrase) : m_corpus->documentsWith({phrase})) {
                    std::vector<TermIndex>& found = m_termsIn[document];
                    if (admitted[document] && (found.empty() || found.back() != term)) {
                        found.push_back(term);
                        documents.push_back(document);
                    }
                }
            }
            std::ranges::sort(documents);
        }
    }

    qint64 hitsOf(TermIndex term) const override { return std::ssize(m_documentsWith[term]); }

    HitCounts countsOf(IsAEdge edge) const override
    {
        return HitCounts::exact(hitsOf(edge.parent), hitsOf(edge.child), std::ssize(sharedBy(edge)));
    }

    std::vector<Meeting> meetingsOf(TermIndex child) const override
    {
        std::vector<std::uint32_t> shared(m_documentsWith.size());
        for (const std::uint32_t document : m_documentsWith[child]) {
            for (const TermIndex term : m_termsIn[document])
                ++shared[term];
        }
        std::vector<Meeting> meetings;
        for (TermIndex parent = 0; parent < shared.size(); ++parent) {
            if (shared[parent] > 0)
                meetings.push_back({parent, HitCounts::exact(hitsOf(parent), hitsOf(child), shared[parent])});
        }
        return meetings;
    }

    std::vector<Passage> passagesOf(IsAEdge edge) const override
    {
        constexpr std::size_t mostDocuments = 8;
        constexpr std::size_t mostPassages = 3;
        // In a short document the two are likeliest to share a sentence.
        std::vector<std::size_t> documents = sharedBy(edge);
        std::ranges::stable_sort(documents, {},
                                 [&](std::size_t document) { return m_corpus->documents()[document].sentenceCount; });
        documents.resize(std::min(documents.size(), mostDocuments));
        return m_corpus->passagesIn(documents, {m_phrases[edge.child], m_phrases[edge.parent]}, mostPassages);
    }

private:
    std::vector<std::size_t> sharedBy(IsAEdge edge) const
    {
        std::vector<std::size_t> shared;
        std::ranges::set_intersection(m_documentsWith[edge.child], m_documentsWith[edge.parent],
                                      std::back_inserter(shared));
        return shared;
    }

    CorpusPtr m_corpus;
    std::vector<QStringList> m_phrases;                      ///< by term
    std::vector<std::vector<std::uint32_t>> m_documentsWith; ///< by term, ascending
    std::vector<std::vector<TermIndex>> m_termsIn;           ///< by document
};

} // namespace

std::unique_ptr<HitSource> localHits(const TermSet& terms, CorpusPtr corpus, const Restrictions& restrictions,
                                     const Progress& progress)
{
    return std::make_unique<LocalHits>(terms, std::move(corpus), restrictions, progress);
}

} // namespace axiomat
