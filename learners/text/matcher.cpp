#include "learners/text/matcher.h"

#include "learners/text/spellings.h"
#include "model/base/tr.h"

#include <algorithm>
#include <bitset>
#include <span>
#include <tuple>
#include <unordered_map>

namespace axiomat {
namespace {

using Node = std::uint32_t;
using WordId = std::uint32_t;
constexpr Node root = 0;
constexpr WordId unknownWord = 0;

/// A bit for each gap between these words that holds punctuation.
std::uint64_t punctuationOf(std::string_view text, std::span<const TextSpan> words)
{
    std::uint64_t gaps = 0;
    for (std::size_t next = 1; next < words.size(); ++next) {
        if (!joinsWords(TextSpan{words[next - 1].end, words[next].begin}.in(text)))
            gaps |= std::uint64_t{1} << (next % 64);
    }
    return gaps;
}

std::string lettersOf(std::string_view text, std::span<const TextSpan> words)
{
    std::string letters;
    for (const TextSpan word : words)
        letters += word.in(text);
    return letters;
}

/// Rules out most words of a text without folding them or looking them up.
class WordFilter {
public:
    void add(std::string_view folded) { m_bits.set(bitOf(folded)); }
    bool mayHave(std::string_view word) const
    {
        const std::size_t bit = bitOf(word);
        return bit == notAscii || m_bits[bit];
    }

private:
    static constexpr unsigned hashBits = 19;
    static constexpr std::size_t notAscii = std::size_t{1} << hashBits;

    /// The same in any letter case.
    static std::size_t bitOf(std::string_view word)
    {
        std::uint32_t hash = 0;
        unsigned allBytes = 0;
        for (const unsigned char byte : word) {
            hash = hash * 31 + (byte | 0x20U);
            allBytes |= byte;
        }
        return allBytes >= 0x80 ? notAscii : (hash * 0x9E3779B1U) >> (32 - hashBits);
    }

    std::bitset<notAscii + 1> m_bits;
};

/// A spelling that ends at a node, and what it asks of the text beside its folded words.
struct Ending {
    Node node;
    NameSpelling::Closeness closeness;
    TermId cls;
    std::uint64_t punctuation; ///< the gaps that may hold some
    std::string letters;       ///< in their case; empty if any case will do
    std::string symbols;       ///< what must follow, as in "C++" and "Na+"

    bool fits(std::string_view text, std::span<const TextSpan> words) const
    {
        return (punctuationOf(text, words) & ~punctuation) == 0 && text.substr(words.back().end).starts_with(symbols) &&
               (letters.empty() || letters == lettersOf(text, words));
    }
};

} // namespace

/// The spellings, word by word.
struct ClassMatcher::Trie {
    std::unordered_map<std::string, WordId> wordIds;
    WordFilter filter;
    std::unordered_map<std::uint64_t, Node> children;
    std::vector<Ending> endings;            ///< by node, closeness and class
    std::vector<std::uint32_t> firstEnding; ///< of each node, and then their end

    static std::uint64_t edge(Node from, WordId word) { return std::uint64_t{from} << 32U | word; }

    void add(TermId cls, const NameSpelling& spelling)
    {
        const std::string_view text = spelling.text;
        const std::vector<TextSpan> words = wordsIn(text);
        if (words.empty())
            return;
        Node node = root;
        for (const TextSpan word : words) {
            const std::string folded = foldedWord(word.in(text));
            filter.add(folded);
            const WordId id = wordIds.try_emplace(folded, wordIds.size() + 1).first->second;
            node = children.try_emplace(edge(node, id), children.size() + 1).first->second;
        }
        const std::string_view rest = text.substr(words.back().end);
        const std::string symbols(rest.substr(0, rest.find_first_not_of("+#")));
        endings.push_back({node, symbols.empty() ? spelling.closeness : NameSpelling::Closeness::SameSymbols, cls,
                           punctuationOf(text, words), spelling.matchesByCase ? lettersOf(text, words) : "", symbols});
    }

    WordId idOf(std::string_view word) const
    {
        const auto known = filter.mayHave(word) ? wordIds.find(foldedWord(word)) : wordIds.end();
        return known == wordIds.end() ? unknownWord : known->second;
    }

    void sortEndings()
    {
        std::ranges::sort(endings, {},
                          [](const Ending& ending) { return std::tuple(ending.node, ending.closeness, ending.cls); });
        firstEnding.resize(children.size() + 2);
        for (const Ending& ending : endings)
            ++firstEnding[ending.node + 1];
        for (std::size_t node = 1; node < firstEnding.size(); ++node)
            firstEnding[node] += firstEnding[node - 1];
    }

    /// Adds the classes that these words, which lead to `node`, name most closely. False if they name none.
    bool addMentions(Node node, std::string_view text, std::span<const TextSpan> words,
                     std::vector<Mention>& mentions) const
    {
        const Ending* last = nullptr;
        for (std::uint32_t index = firstEnding[node]; index < firstEnding[node + 1]; ++index) {
            const Ending& ending = endings[index];
            if (last && ending.closeness != last->closeness)
                break;
            if ((last && ending.cls == last->cls) || !ending.fits(text, words))
                continue;
            const auto end = static_cast<std::uint32_t>(words.back().end + ending.symbols.size());
            mentions.push_back({ending.cls, {words.front().begin, end}});
            last = &ending;
        }
        return last != nullptr;
    }
};

ClassMatcher::ClassMatcher(const Ontology& ontology, const Progress& progress)
{
    auto trie = std::make_unique<Trie>();
    Speller speller(ontology);
    const std::vector<TermId>& classes = ontology.classes();
    const QString stage = Tr::tr("Collecting the names of classes");
    for (std::size_t index = 0; index < classes.size(); ++index) {
        progress.report(stage, static_cast<double>(index) / static_cast<double>(classes.size()));
        if (ontology.isDeprecated(classes[index]))
            continue;
        for (const NameSpelling& spelling : speller.spellingsOf(classes[index]))
            trie->add(classes[index], spelling);
    }
    trie->sortEndings();
    m_trie = std::move(trie);
}

ClassMatcher::~ClassMatcher() = default;

std::vector<Mention> ClassMatcher::mentionsIn(std::string_view sentence) const
{
    const std::vector<TextSpan> words = wordsIn(sentence);
    std::vector<WordId> ids;
    ids.reserve(words.size());
    for (const TextSpan word : words)
        ids.push_back(m_trie->idOf(word.in(sentence)));
    std::vector<Mention> mentions;
    std::vector<Node> path;
    for (std::size_t first = 0; first < words.size(); first += std::max<std::size_t>(path.size(), 1)) {
        path.clear();
        for (std::size_t next = first; next < words.size() && ids[next] != unknownWord; ++next) {
            const auto child = m_trie->children.find(Trie::edge(path.empty() ? root : path.back(), ids[next]));
            if (child == m_trie->children.end())
                break;
            path.push_back(child->second);
        }
        while (!path.empty() &&
               !m_trie->addMentions(path.back(), sentence, std::span(words).subspan(first, path.size()), mentions))
            path.pop_back();
    }
    return mentions;
}

} // namespace axiomat
