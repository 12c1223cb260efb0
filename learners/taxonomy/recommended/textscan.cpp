#include "learners/taxonomy/recommended/textscan.h"

#include "learners/text/hyponymy.h"
#include "learners/text/words.h"
#include "model/base/tr.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace axiomat::isa {

namespace {

/// Words are told apart by a hash of their stem, so that no vocabulary need be kept. 0 is for function words.
constexpr std::size_t contextCount = 1U << 15U;
constexpr std::size_t reach = 6;
constexpr std::size_t sampleSize = 800;
constexpr std::size_t maxCitations = 3;

struct Occurrence {
    std::uint64_t lot; ///< a unit keeps the occurrences with the lowest
    std::array<std::uint16_t, 2 * reach> contexts;
    bool operator<(const Occurrence& other) const { return lot < other.lot; }
};

std::uint16_t contextOf(const std::string& word)
{
    if (word.size() < 3 || QChar::isDigit(static_cast<uchar>(word.front())) || isFunctionWord(word))
        return 0;
    return static_cast<std::uint16_t>(1 + stemOf(word) % (contextCount - 1));
}

/// Distinct for each place, and spread evenly.
std::uint64_t lotOf(std::size_t document, std::uint32_t offset)
{
    std::uint64_t lot = (std::uint64_t{document} << 32U | offset) * 0x9e3779b97f4a7c15;
    lot ^= lot >> 32U;
    return lot * 0xbf58476d1ce4e5b9;
}

/// What one document adds.
struct Harvest {
    struct Statement {
        std::pair<Unit, Unit> units;
        bool opensDocument;
        Citation citation;
    };
    std::vector<Unit> mentions;
    std::vector<std::pair<Unit, Occurrence>> occurrences;
    std::vector<std::uint16_t> contexts;
    std::vector<Statement> statements;
};

class Scanner {
public:
    Scanner(const TermNames& names, const Corpus& corpus)
        : m_names(names), m_corpus(corpus), m_samples(names.unitCount()), m_highestLots(names.unitCount())
    {
        m_scan.mentions.resize(names.unitCount());
        m_scan.contextTotals.resize(contextCount);
        for (std::atomic<std::uint64_t>& lot : m_highestLots)
            lot = std::numeric_limits<std::uint64_t>::max();
    }

    void read(std::size_t document, const CorpusText& text)
    {
        Harvest harvest;
        std::optional<Unit> subject = subjectOf(document);
        for (const TextSpan sentence : text.sentences) {
            const FoldedText words(sentence.in(text.text));
            const Sentence seen{document, sentence, words.words,
                                m_names.mentionsIn(sentence.in(text.text), words.words, words.folded)};
            addOccurrences(seen, words.folded, harvest);
            // The title may stand above the text.
            if (subject && words.words.size() > reach)
                addOpening(seen, *std::exchange(subject, std::nullopt), harvest);
            if (seen.mentions.size() > 1 && !m_names.termsAmong(seen.mentions).empty())
                addPatterns(seen, sentence.in(text.text), harvest);
        }
        keep(std::move(harvest));
    }

    TextScan finish()
    {
        for (std::vector<Occurrence>& sample : m_samples) {
            Contexts& contexts = m_scan.contexts.emplace_back();
            for (const Occurrence& occurrence : std::exchange(sample, {}))
                std::ranges::copy_if(occurrence.contexts, std::back_inserter(contexts), std::identity());
        }
        return std::move(m_scan);
    }

private:
    struct Sentence {
        std::size_t document;
        TextSpan span;
        const std::vector<TextSpan>& words;
        std::vector<UnitMention> mentions;

        TextSpan spanOf(const UnitMention& mention) const
        {
            return {words[mention.first].begin, words[mention.end - 1].end};
        }
        Citation citing(std::initializer_list<UnitMention> cited) const
        {
            Citation citation{document, span};
            for (const UnitMention& mention : cited)
                citation.highlights.push_back({span.begin + spanOf(mention).begin, span.begin + spanOf(mention).end});
            std::ranges::sort(citation.highlights, {}, &TextSpan::begin);
            return citation;
        }
    };

    /// The unit that the document's title names, less any remark in brackets.
    std::optional<Unit> subjectOf(std::size_t document) const
    {
        const std::string title = m_corpus.documents()[document].title.section('(', 0, 0).toStdString();
        const FoldedText words(title);
        for (const UnitMention& mention : m_names.mentionsIn(title, words.words, words.folded)) {
            if (mention.end - mention.first == words.words.size() && m_names.isName(mention.unit))
                return mention.unit;
        }
        return std::nullopt;
    }

    void addOccurrences(const Sentence& sentence, const std::vector<std::string>& words, Harvest& harvest) const
    {
        const std::size_t start = harvest.contexts.size();
        std::ranges::transform(words, std::back_inserter(harvest.contexts), contextOf);
        const std::span contexts = std::span(harvest.contexts).subspan(start);
        for (const UnitMention& mention : sentence.mentions) {
            harvest.mentions.push_back(mention.unit);
            Occurrence occurrence{lotOf(sentence.document, sentence.span.begin + sentence.spanOf(mention).begin), {}};
            if (occurrence.lot > m_highestLots[mention.unit].load(std::memory_order_relaxed))
                continue;
            std::ranges::copy(contexts.first(mention.first).last(std::min(reach, mention.first)),
                              occurrence.contexts.begin());
            std::ranges::copy(contexts.subspan(mention.end, std::min(reach, words.size() - mention.end)),
                              occurrence.contexts.begin() + reach);
            harvest.occurrences.emplace_back(mention.unit, occurrence);
        }
    }

    void addOpening(const Sentence& sentence, Unit subject, Harvest& harvest) const
    {
        for (const UnitMention& mention : m_names.termsAmong(sentence.mentions))
            harvest.statements.push_back({{subject, mention.unit}, true, sentence.citing({mention})});
    }

    /// The hyponym must be a unit as a whole. The hypernym may have more words in front, as "large mammals" has.
    void addPatterns(const Sentence& sentence, std::string_view text, Harvest& harvest) const
    {
        for (const Hyponymy& match : hyponymiesIn(text)) {
            const auto lower = std::ranges::find_if(sentence.mentions, [&](const UnitMention& mention) {
                return sentence.spanOf(mention) == match.hyponym.span;
            });
            const auto upper = std::ranges::find_if(sentence.mentions, [&](const UnitMention& mention) {
                return sentence.spanOf(mention).end == match.hypernym.span.end &&
                       !m_names.termsOf(mention.unit).empty();
            });
            if (lower != sentence.mentions.end() && upper != sentence.mentions.end())
                harvest.statements.push_back({{lower->unit, upper->unit}, false, sentence.citing({*lower, *upper})});
        }
    }

    void keep(Harvest harvest)
    {
        const std::scoped_lock lock(m_mutex);
        for (const Unit unit : harvest.mentions)
            ++m_scan.mentions[unit];
        for (const std::uint16_t context : harvest.contexts)
            m_scan.contextTotals[context] += context != 0;
        for (const auto& [unit, occurrence] : harvest.occurrences) {
            std::vector<Occurrence>& heap = m_samples[unit];
            heap.push_back(occurrence);
            std::push_heap(heap.begin(), heap.end());
            if (heap.size() > sampleSize) {
                std::pop_heap(heap.begin(), heap.end());
                heap.pop_back();
                m_highestLots[unit].store(heap.front().lot, std::memory_order_relaxed);
            }
        }
        for (Harvest::Statement& statement : harvest.statements) {
            Claim& claim = m_scan.claims[statement.units];
            claim.patterns += !statement.opensDocument;
            claim.opensDocument |= statement.opensDocument;
            claim.citations.push_back(std::move(statement.citation));
            std::ranges::sort(claim.citations, {}, [](const Citation& citation) {
                return std::tuple(citation.highlights.size(), citation.document, citation.highlights.front().begin);
            });
            claim.citations.resize(std::min(claim.citations.size(), maxCitations));
        }
    }

    const TermNames& m_names;
    const Corpus& m_corpus;
    std::mutex m_mutex;
    TextScan m_scan;
    std::vector<std::vector<Occurrence>> m_samples;
    std::vector<std::atomic<std::uint64_t>> m_highestLots; ///< of a full sample
};

} // namespace

TextScan scanTexts(const TermNames& names, const Corpus& corpus, const Progress& progress)
{
    Scanner scanner(names, corpus);
    corpus.forEachText([&](std::size_t document, const CorpusText& text) { scanner.read(document, text); },
                       Tr::tr("Finding the terms in the documents"), progress);
    return scanner.finish();
}

} // namespace axiomat::isa
