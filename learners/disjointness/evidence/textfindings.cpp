#include "learners/disjointness/evidence/textfindings.h"

#include "learners/text/hyponymy.h"
#include "learners/text/nodementions.h"
#include "model/base/tr.h"

#include <mutex>

namespace axiomat {
namespace {

using Node = Taxonomy::Node;
using WordId = DocumentFindings::WordId;

/// A longer list is a table or an index, and would cost the square of its length.
constexpr std::size_t longestList = 50;

/// Adds what the patterns find in one sentence.
struct PatternReading {
    std::size_t document;
    TextSpan sentence;
    const std::vector<NodeMention>& mentions;
    DocumentFindings& findings;

    /// The classes that the whole phrase names or, if `byHead`, its last words do: "large cities" are cities.
    std::vector<Node> nodesOf(const NounPhrase& phrase, bool byHead) const
    {
        std::vector<Node> nodes;
        for (const auto& [node, span] : mentions) {
            const bool startsWell = span.begin <= phrase.span.begin ||
                                    (byHead && (!phrase.isName || phrase.isPlural) && span.begin <= phrase.head.begin);
            if (span.end == phrase.span.end && startsWell)
                nodes.push_back(node);
        }
        return nodes;
    }

    Quotation quote(const NounPhrase& first, const NounPhrase& second) const
    {
        const auto placed = [&](TextSpan span) {
            return TextSpan{sentence.begin + span.begin, sentence.begin + span.end};
        };
        return {document, sentence, {placed(first.span), placed(second.span)}};
    }

    void addClaim(const Hyponymy& match) const
    {
        std::vector<Node> lower = nodesOf(match.hyponym, false);
        findings.claims.push_back({lower.empty() ? match.hyponym.lemmas : lower.front(),
                                   lower.empty() && match.hyponym.isName, lower, nodesOf(match.hypernym, true),
                                   quote(match.hyponym, match.hypernym)});
    }

    void addList(const PhraseList& list) const
    {
        if (list.kind == PhraseList::Kind::Open || list.phrases.size() > longestList)
            return;
        auto& listings = list.kind == PhraseList::Kind::Alternatives ? findings.alternatives : findings.enumerated;
        std::vector<std::pair<Node, const NounPhrase*>> members;
        for (const NounPhrase& phrase : list.phrases) {
            for (const Node node : nodesOf(phrase, true)) {
                if (std::ranges::none_of(members, [&](const auto& member) { return member.first == node; }))
                    members.emplace_back(node, &phrase);
            }
        }
        for (const auto& [left, leftPhrase] : members) {
            for (const auto& [right, rightPhrase] : members) {
                if (left < right && leftPhrase != rightPhrase)
                    listings.push_back({{left, right}, quote(*leftPhrase, *rightPhrase)});
            }
        }
    }
};

/// Numbers the lemmas of all documents. Any threads may use it at once.
class WordNumbering {
public:
    /// Fills in the words of a document from the lemmas of all its sentences, and of those with mentions.
    void count(std::vector<std::uint64_t> all, const std::vector<std::uint64_t>& inContexts, DocumentFindings& findings)
    {
        std::ranges::sort(all);
        std::vector<std::uint64_t> distinct;
        for (const std::uint64_t lemma : all) {
            if (distinct.empty() || distinct.back() != lemma) {
                distinct.push_back(lemma);
                findings.words.push_back({});
            }
            ++findings.words.back().count;
        }
        findings.words.shrink_to_fit();
        {
            const std::scoped_lock lock(m_mutex);
            for (std::size_t index = 0; index < distinct.size(); ++index)
                findings.words[index].word = m_ids.try_emplace(distinct[index], m_ids.size()).first->second;
        }
        findings.sentenceWords.reserve(inContexts.size());
        for (const std::uint64_t lemma : inContexts)
            findings.sentenceWords.push_back(
                findings.words[std::ranges::lower_bound(distinct, lemma) - distinct.begin()].word);
    }

    std::vector<std::uint64_t> lemmas() const
    {
        std::vector<std::uint64_t> byId(m_ids.size());
        for (const auto& [lemma, id] : m_ids)
            byId[id] = lemma;
        return byId;
    }

private:
    std::mutex m_mutex;
    std::unordered_map<std::uint64_t, WordId> m_ids;
};

} // namespace

TextFindings findInTexts(const ClassFacts& facts, const Corpus& corpus, const Progress& progress)
{
    const ClassMatcher matcher(facts.ontology(), progress);
    std::vector<DocumentFindings> documents(corpus.documents().size());
    WordNumbering numbering;
    const auto read = [&](std::size_t document, const CorpusText& text) {
        DocumentFindings& findings = documents[document];
        std::vector<std::uint64_t> lemmas;
        std::vector<std::uint64_t> inContexts;
        for (const TextSpan sentence : text.sentences) {
            progress.checkStop();
            const std::vector<NodeMention> mentions = nodeMentionsIn(sentence.in(text.text), matcher, facts.taxonomy());
            std::vector<TextSpan> terms;
            std::ranges::transform(mentions, std::back_inserter(terms), &NodeMention::span);
            std::vector<TaggedWord> words = taggedWordsIn(sentence.in(text.text), terms);

            const auto firstLemma = std::ssize(lemmas);
            for (const TaggedWord& word : words) {
                if (word.isContent)
                    lemmas.push_back(word.lemma);
            }
            const auto begin = static_cast<std::uint32_t>(inContexts.size());
            if (!mentions.empty())
                inContexts.insert(inContexts.end(), lemmas.begin() + firstLemma, lemmas.end());
            for (const NodeMention& mention : mentions)
                findings.contexts.push_back({mention.node, begin, static_cast<std::uint32_t>(inContexts.size())});

            const PhrasedSentence phrased(std::move(words));
            const PatternReading reading{document, sentence, mentions, findings};
            for (const Hyponymy& match : hyponymiesIn(phrased))
                reading.addClaim(match);
            for (const PhraseList& list : phrased.lists())
                reading.addList(list);
        }
        if (!findings.contexts.empty())
            numbering.count(std::move(lemmas), inContexts, findings);
    };
    corpus.forEachText(read, Tr::tr("Finding classes in the documents"), progress);
    return {std::move(documents), numbering.lemmas()};
}

} // namespace axiomat
