#include "learners/keyphrases/keyphrases.h"

#include "learners/keyphrases/model.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <tuple>

namespace axiomat {
namespace {

/// What both lists start from.
class Extraction {
public:
    Extraction(const Corpus& corpus, const KeyPhraseOptions& options, const Progress& progress)
        : m_corpus(corpus), m_progress(progress), m_trees(readPhraseModel(options.model)),
          m_counts(corpus, m_vocabulary, progress)
    {
    }

    using Visit = std::function<void(std::size_t document, const CorpusText&, const std::vector<RankedPhrase>&)>;
    /// On all cores.
    void forEachRanking(std::size_t limit, const Visit& visit)
    {
        const auto rank = [&](std::size_t document, const CorpusText& text) {
            const std::vector<MeasuredPhrase> phrases =
                measurePhrases(text, m_corpus.documents()[document].title, m_counts, m_vocabulary, m_progress);
            visit(document, text, rankPhrases(phrases, m_trees, limit == 0 ? phrases.size() : limit));
        };
        m_corpus.forEachText(rank, Tr::tr("Ranking phrases"), m_progress);
    }

    KeyPhrase describe(const CorpusText& text, PhraseKey key, TextSpan span, Casing casing, double score)
    {
        QStringList words;
        for (const WordToken& token : m_vocabulary.tokensIn(text.text, span)) {
            const QString spelling = toQString(token.span.in(text.text));
            // Capitals that a heading or the start of a sentence gave to ordinary words.
            const QString lastPart = spelling.section('-', -1).toLower();
            const bool isOrdinary = token.word->isStop || WordClasses::english().useOf(lastPart.toStdString()).known;
            const bool isShort = token.word->isAcronym && spelling.size() <= 5;
            words << (casing == Casing::Forced && isOrdinary && !isShort ? spelling.toLower() : spelling);
        }
        return {words.join(' '), score, m_counts.countOf(key)};
    }

private:
    const Corpus& m_corpus;
    const Progress& m_progress;
    BoostedTrees m_trees;
    Vocabulary m_vocabulary;
    DocumentCounts m_counts;
};

/// Where a phrase scored best.
struct Place {
    float score = 0;
    std::uint32_t document = 0;
    std::uint32_t sentence = 0;
    TextSpan span;
    Casing casing = Casing::Forced;
};

/// A phrase across documents, without its text.
struct Tally {
    std::uint64_t squares = 0; ///< in fixed point, so that the order of adding does not matter
    int leadOfSmall = 0;       ///< how many more documents spell it in small letters than with capitals
    Place small;
    Place other;

    const Place& place() const { return small.casing == Casing::Small && leadOfSmall >= 0 ? small : other; }

    void add(const RankedPhrase& ranked, std::uint32_t document)
    {
        const MeasuredPhrase& phrase = *ranked.phrase;
        const Place found{static_cast<float>(ranked.score), document, phrase.sentence, phrase.span, phrase.casing};
        Place& best = found.casing == Casing::Small ? small : other;
        if (std::tie(found.casing, found.score, found.document) >= std::tie(best.casing, best.score, best.document))
            best = found;
        leadOfSmall += int(found.casing == Casing::Small) - int(found.casing == Casing::Capitals);
        squares += 1 + static_cast<std::uint64_t>(ranked.score * ranked.score * 1e9);
    }
};

using Tallies = std::vector<std::pair<PhraseKey, Tally>>;

Tallies bestTallies(Extraction& extraction, std::size_t documentCount, std::size_t limit)
{
    // The more documents there are, the less each one's lesser phrases matter.
    const std::size_t perDocument = std::max<std::size_t>(10, 200'000 / std::max<std::size_t>(documentCount, 1));
    std::mutex mutex;
    std::unordered_map<PhraseKey, Tally> tallies;
    extraction.forEachRanking(perDocument,
                              [&](std::size_t document, const CorpusText&, const std::vector<RankedPhrase>& ranking) {
                                  const std::lock_guard lock(mutex);
                                  for (const RankedPhrase& ranked : ranking)
                                      tallies[ranked.phrase->key].add(ranked, static_cast<std::uint32_t>(document));
                              });
    Tallies best(limit == 0 ? tallies.size() : std::min(limit, tallies.size()));
    std::partial_sort_copy(
        tallies.begin(), tallies.end(), best.begin(), best.end(), [](const auto& left, const auto& right) {
            return std::tie(left.second.squares, left.first) > std::tie(right.second.squares, right.first);
        });
    return best;
}

} // namespace

std::vector<std::vector<KeyPhrase>> keyPhrasesByDocument(const Corpus& corpus, const KeyPhraseOptions& options,
                                                         const Progress& progress)
{
    Extraction extraction(corpus, options, progress);
    std::vector<std::vector<KeyPhrase>> lists(corpus.documents().size());
    extraction.forEachRanking(
        options.limit, [&](std::size_t document, const CorpusText& text, const std::vector<RankedPhrase>& ranking) {
            for (const auto& [phrase, score] : ranking)
                lists[document].push_back(extraction.describe(text, phrase->key, phrase->span, phrase->casing, score));
        });
    return lists;
}

std::vector<KeyPhrase> keyPhrasesOfCorpus(const Corpus& corpus, const KeyPhraseOptions& options,
                                          const Progress& progress)
{
    Extraction extraction(corpus, options, progress);
    const Tallies best = bestTallies(extraction, corpus.documents().size(), options.limit);
    std::map<std::size_t, std::vector<std::size_t>> ranksByDocument;
    for (std::size_t rank = 0; rank < best.size(); ++rank)
        ranksByDocument[best[rank].second.place().document].push_back(rank);

    std::vector<KeyPhrase> phrases(best.size());
    for (const auto& [document, ranks] : ranksByDocument) {
        progress.report(Tr::tr("Quoting passages"));
        const CorpusText text = corpus.textOf(document);
        for (const std::size_t rank : ranks) {
            const auto& [key, tally] = best[rank];
            const Place& place = tally.place();
            const double share = static_cast<double>(tally.squares) / static_cast<double>(best.front().second.squares);
            phrases[rank] = extraction.describe(text, key, place.span, place.casing, std::sqrt(share));
            phrases[rank].sample = corpus.passageAt(document, text, text.sentences[place.sentence], {place.span});
        }
    }
    return phrases;
}

} // namespace axiomat
