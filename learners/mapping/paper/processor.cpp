#include "learners/mapping/paper/processor.h"

#include "learners/ml/textclusters.h"
#include "learners/text/words.h"

#include <algorithm>
#include <set>

namespace axiomat {
namespace {

constexpr std::size_t minToCluster = 4;
constexpr std::size_t maxToCluster = 1000;

struct Sentence {
    TextSpan span;
    int unit = 0;
    std::vector<std::string> words;
    std::vector<TextSpan> keywords;
    int ownKeywords = 0; ///< different ones that are no context
};

Sentence readSentence(std::string_view text, TextSpan span, const ClassQuery& query)
{
    Sentence sentence{.span = span};
    std::set<const Keyword*> own;
    for (const TextSpan place : wordsIn(span.in(text))) {
        const std::string& word = sentence.words.emplace_back(foldedWord(place.in(span.in(text))));
        for (const Keyword& keyword : query.keywords) {
            if (std::ranges::find(keyword.forms, word) == keyword.forms.end())
                continue;
            sentence.keywords.push_back({span.begin + place.begin, span.begin + place.end});
            if (!keyword.isContext)
                own.insert(&keyword);
        }
    }
    sentence.ownKeywords = int(own.size());
    return sentence;
}

bool isContentWord(const std::string& word)
{
    return word.find_first_not_of("0123456789.,") != std::string::npos && !isFunctionWord(word);
}

} // namespace

std::uint32_t WordNumbers::numberOf(const std::string& word)
{
    const auto [entry, isNew] = numbers.try_emplace(word, std::uint32_t(words.size()));
    if (isNew)
        words.push_back(word);
    return entry->second;
}

Exemplar exemplarOf(const RetrievedText& found, const ClassQuery& query, TextUnit unit, WordNumbers& numbers)
{
    const std::string& text = found.text.text;
    std::vector<Sentence> sentences;
    std::set<int> kept;
    int current = 0;
    for (const TextSpan span : found.text.sentences) {
        const TextSpan gap{sentences.empty() ? 0 : sentences.back().span.end, span.begin};
        if (unit == TextUnit::Sentences ||
            (unit == TextUnit::Paragraphs && gap.in(text).find('\n') != std::string_view::npos))
            ++current;
        sentences.push_back(readSentence(text, span, query));
        sentences.back().unit = current;
        if (!sentences.back().keywords.empty())
            kept.insert(current);
    }
    std::vector<WordCount> counts;
    for (const Sentence& sentence : sentences) {
        if (!kept.empty() && !kept.contains(sentence.unit))
            continue;
        for (const std::string& word : sentence.words) {
            if (isContentWord(word))
                counts.push_back({numbers.numberOf(word), 1});
        }
    }
    // A heading says too little to tell the sense by.
    const auto shown = std::ranges::max_element(sentences, {}, [](const Sentence& sentence) {
        return std::tuple(sentence.ownKeywords, sentence.words.size() > 5, !sentence.keywords.empty());
    });
    const Sentence best = shown == sentences.end() ? Sentence() : *shown;
    return {passageOf(found.entry, found.text, best.span, best.keywords), bagOf(std::move(counts))};
}

void markOtherSense(std::vector<Exemplar>& exemplars, bool isRanked, std::uint32_t seed)
{
    if (exemplars.size() < minToCluster)
        return;
    std::vector<const WordBag*> texts(std::min(exemplars.size(), maxToCluster));
    for (std::size_t index = 0; index < texts.size(); ++index)
        texts[index] = &exemplars[index].words;
    const std::vector<bool> split = splitInTwo(texts, seed);
    double lead = 0;
    for (std::size_t index = 0; index < split.size(); ++index)
        lead += (split[index] ? 1 : -1) / (isRanked ? double(index + 1) : 1);
    const bool kept = lead > 0;
    for (std::size_t index = 0; index < split.size(); ++index)
        exemplars[index].isOtherSense = split[index] != kept;
}

} // namespace axiomat
