#include "learners/keyphrases/candidates.h"

#include <algorithm>

namespace axiomat {
namespace {

constexpr std::uint32_t maxWords = 5;
constexpr std::uint32_t maxWordsWithOf = 4;
constexpr std::size_t maxHeadingWords = 20;
constexpr std::size_t maxPartSentences = 10'000;

char markIn(std::string_view gap)
{
    const std::size_t last = gap.find_last_not_of(' ');
    return last == std::string_view::npos ? ' ' : gap[last];
}

/// A short line of its own that does not end like a sentence.
bool isHeading(std::string_view text, TextSpan sentence, std::size_t wordCount)
{
    return wordCount <= maxHeadingWords && (sentence.end == text.size() || text[sentence.end] == '\n') &&
           std::string_view(".:;,").find(text[sentence.end - 1]) == std::string_view::npos;
}

std::vector<PlacedWord> placeWords(const CorpusText& text, std::size_t part, Vocabulary& vocabulary)
{
    std::vector<PlacedWord> words;
    const auto startOf = [&](std::size_t number) {
        return static_cast<std::uint32_t>(number * text.sentences.size() / partCountOf(text));
    };
    for (std::uint32_t sentence = startOf(part); sentence < startOf(part + 1); ++sentence) {
        const std::vector<WordToken> tokens = vocabulary.tokensIn(text.text, text.sentences[sentence]);
        const bool inHeading = !tokens.empty() && isHeading(text.text, text.sentences[sentence], tokens.size());
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            const TextSpan span = tokens[index].span;
            const char gap = index == 0 ? '\n' : markIn(TextSpan{tokens[index - 1].span.end, span.begin}.in(text.text));
            words.push_back({tokens[index].word, span, sentence, gap, inHeading});
        }
    }
    return words;
}

bool mayEndPhrase(const Word& word)
{
    return word.use.noun > 0 || word.isGerund;
}

PhraseKey extended(PhraseKey key, const Word& word)
{
    for (const PhraseKey part : word.singulars)
        key = joined(key, part);
    return key;
}

} // namespace

bool isContent(const Word& word)
{
    return !word.isStop && word.use.adverb < 0.6F &&
           (word.use.noun + word.use.adjective > 0 || word.isGerund || word.isParticiple);
}

PhraseKey keyOf(const Word& word)
{
    return extended(0, word);
}

std::size_t partCountOf(const CorpusText& text)
{
    return 1 + text.sentences.size() / maxPartSentences;
}

ParsedText parseCandidates(const CorpusText& text, std::size_t part, Vocabulary& vocabulary)
{
    ParsedText parsed{placeWords(text, part, vocabulary)};
    const std::vector<PlacedWord>& words = parsed.words;
    QHash<PhraseKey, std::size_t> positions;
    positions.reserve(std::ssize(words) / 2);
    for (std::uint32_t first = 0; first < words.size(); ++first) {
        PhraseKey key = 0;
        bool hasOf = false;
        for (std::uint32_t last = first; last < words.size() && last - first < (hasOf ? maxWordsWithOf : maxWords);
             ++last) {
            const Word& word = *words[last].word;
            const bool links = word.folded == "of" && last > first && !hasOf && mayEndPhrase(*words[last - 1].word);
            if ((last > first && words[last].gapBefore != ' ') || !(links || isContent(word)))
                break;
            hasOf = hasOf || links;
            key = extended(key, word);
            if (links || !mayEndPhrase(word))
                continue;
            const std::size_t position = positions.value(key, parsed.candidates.size());
            if (position == parsed.candidates.size()) {
                positions.insert(key, position);
                parsed.candidates.push_back({key, last - first + 1});
            }
            parsed.candidates[position].occurrences.push_back({first, last + 1});
        }
    }

    for (const Candidate& longer : parsed.candidates) {
        for (std::uint32_t skipped = 0; skipped < 2 && longer.length > 1; ++skipped) {
            PhraseKey key = 0;
            for (std::uint32_t index = 0; index + 1 < longer.length; ++index)
                key = extended(key, *words[longer.occurrences.front().begin + skipped + index].word);
            if (const auto shorter = positions.constFind(key); shorter != positions.cend()) {
                std::size_t& count = parsed.candidates[*shorter].longerCount;
                count = std::max(count, longer.occurrences.size());
            }
        }
    }
    return parsed;
}

} // namespace axiomat
