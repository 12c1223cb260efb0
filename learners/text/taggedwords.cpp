#include "learners/text/taggedwords.h"

#include "learners/lexicon/verbs.h"
#include "learners/lexicon/wordclasses.h"
#include "learners/text/words.h"
#include "model/base/strings.h"

#include <algorithm>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace axiomat {
namespace {

using enum TaggedWord::Part;

/// Each thread remembers this many words. Nearly all of a text is its commonest few thousand.
constexpr std::size_t rememberedWords = 200'000;

/// What a word is out of context.
struct Entry {
    TaggedWord word;
    bool isCapitalised = false;
    bool isNameAnywhere = false; ///< even at the start of a sentence
};

bool startsWithCapital(std::string_view word)
{
    UChar32 first = 0;
    std::size_t position = 0;
    U8_NEXT_OR_FFFD(word.data(), position, word.size(), first);
    return u_isupper(first);
}

Entry lookUp(std::string_view text)
{
    static const WordList determiners("determiners");
    static const WordList prepositions("prepositions");
    static const WordList stopWords("stopwords");
    static const Verbs verbs;
    const WordClasses& english = WordClasses::english();

    const std::string folded = foldedWord(text);
    Entry entry{.isCapitalised = startsWithCapital(text)};
    TaggedWord& word = entry.word;
    word.lemma = std::hash<std::string>()(folded);
    word.isPreposition = prepositions.contains(folded);
    if (determiners.contains(folded) || isFunctionWord(folded) || stopWords.contains(folded)) {
        word.part = determiners.contains(folded) ? Determiner : Function;
        return entry;
    }
    if (folded.find_first_not_of("0123456789-") == std::string::npos) {
        word.part = Adjective;
        return entry;
    }
    const std::size_t lastPart = folded.rfind('-') + 1;
    const std::string last = folded.substr(lastPart);
    const WordUse use = english.useOf(last);
    const Verbs::Form* verb = verbs.find(toQString(last));
    const bool isParticiple =
        verb && (verb->inflection == Verbs::Inflection::Past || verb->inflection == Verbs::Inflection::Gerund);
    const float most = std::max({use.noun, use.verb, use.adjective, use.adverb});
    word.part = use.noun == most ? Noun : use.adjective == most ? Adjective : use.adverb == most ? Adverb : Verb;
    if (word.part == Verb && isParticiple)
        word.part = Participle;
    word.isContent = true;
    word.mayBeNoun = use.noun > 0;
    word.mayBeVerb = use.verb > 0.1F;
    const std::string singular = word.mayBeNoun ? english.singularOf(last) : last;
    word.isPlural = singular != last;
    const bool isVerbForm = verb && !word.isPlural && (word.part == Verb || word.part == Participle);
    word.lemma =
        std::hash<std::string>()(folded.substr(0, lastPart) + (isVerbForm ? verb->lemma.toStdString() : singular));
    entry.isNameAnywhere =
        entry.isCapitalised && word.part == Noun && !word.isPlural && (!use.known || english.isName(toQString(text)));
    return entry;
}

const Entry& entryOf(std::string_view text)
{
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    thread_local std::unordered_map<std::string, Entry, Hash, std::equal_to<>> entries;
    if (const auto known = entries.find(text); known != entries.end())
        return known->second;
    if (entries.size() == rememberedWords)
        entries.clear();
    return entries.emplace(text, lookUp(text)).first->second;
}

void addMarks(std::string_view sentence, TextSpan gap, std::vector<TaggedWord>& words)
{
    const std::string_view text = gap.in(sentence);
    if (text == " ")
        return;
    for (std::uint32_t position = 0; position < text.size();) {
        const std::uint32_t begin = position;
        UChar32 mark = 0;
        U8_NEXT_OR_FFFD(text.data(), position, text.size(), mark);
        if (!u_isUWhiteSpace(mark) && !u_hasBinaryProperty(mark, UCHAR_QUOTATION_MARK))
            words.push_back({text.substr(begin, position - begin), {gap.begin + begin, gap.begin + position}});
    }
}

bool partsList(const TaggedWord& word)
{
    return word.part == Mark || word.isAny({"and", "or", "nor"});
}

/// "Bears" is mostly a verb and "houses" a noun, but not in "wolves and bears" or "the museum houses a collection".
TaggedWord::Part partBetween(const TaggedWord& before, const TaggedWord& word, const TaggedWord& after)
{
    if (word.part == Noun && word.mayBeVerb &&
        (before.isAny({"to", "can", "may", "will", "would", "they", "it", "which", "who"}) ||
         (before.isNominal() && after.part == Determiner)))
        return before.is("to") && word.isPlural ? Noun : Verb;
    if (word.part == Verb && word.mayBeNoun && after.part != Determiner &&
        (before.part == Determiner || before.part == Adjective || (before.isPreposition && !before.is("to")) ||
         before.isAny({"as", "such", "other", "including", "especially"}) ||
         after.isAny({"such", "including", "is", "are"}) ||
         ((partsList(before) || before.isAny({"either", "neither"})) && (partsList(after) || word.isPlural))))
        return Noun;
    if (word.part == Adjective && word.mayBeNoun && before.part == Determiner && !after.isContent)
        return Noun;
    return word.part;
}

void keepWhole(std::vector<TaggedWord>& words, std::span<const TextSpan> terms)
{
    for (const TextSpan term : terms) {
        const auto first =
            std::ranges::partition_point(words, [&](const TaggedWord& word) { return word.span.begin < term.begin; });
        const auto end =
            std::find_if(first, words.end(), [&](const TaggedWord& word) { return word.span.end > term.end; });
        for (auto word = first; end - first > 1 && word != end; ++word) {
            word->part = word->part == Name ? Name : Noun;
            word->isPlural = word->isPlural && word + 1 == end;
        }
    }
}

} // namespace

bool TaggedWord::is(std::string_view word) const
{
    return text.size() == word.size() && qstrnicmp(text.data(), word.data(), word.size()) == 0;
}

bool TaggedWord::isAny(std::initializer_list<std::string_view> words) const
{
    return std::ranges::any_of(words, [&](std::string_view word) { return is(word); });
}

std::vector<TaggedWord> taggedWordsIn(std::string_view sentence, std::span<const TextSpan> terms)
{
    const std::vector<TextSpan> spans = wordsIn(sentence);
    std::vector<TaggedWord> words;
    words.reserve(spans.size() * 5 / 4 + 2);
    std::uint32_t lastEnd = 0;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        TextSpan span = spans[index];
        while (index + 1 < spans.size() && TextSpan{span.end, spans[index + 1].begin}.in(sentence) == "-")
            span.end = spans[++index].end;
        // The full stop of an initial does not part a name.
        const bool followsInitial =
            !words.empty() && words.back().part == Name && words.back().text.size() == 1 && sentence[lastEnd] == '.';
        addMarks(sentence, {followsInitial ? lastEnd + 1 : lastEnd, span.begin}, words);
        const Entry& entry = entryOf(span.in(sentence));
        TaggedWord& word = words.emplace_back(entry.word);
        word.text = span.in(sentence);
        word.span = span;
        if (word.isContent && (lastEnd == 0 ? entry.isNameAnywhere : entry.isCapitalised))
            word.part = Name;
        // What is left of "'s" opens a phrase as "its" does.
        if (word.text == "s")
            word = {.text = word.text, .span = span, .part = Determiner};
        lastEnd = span.end;
    }
    addMarks(sentence, {lastEnd, static_cast<std::uint32_t>(sentence.size())}, words);

    const TaggedWord edge;
    for (std::size_t index = 0; index < words.size(); ++index)
        words[index].part = partBetween(index > 0 ? words[index - 1] : edge, words[index],
                                        index + 1 < words.size() ? words[index + 1] : edge);
    keepWhole(words, terms);
    return words;
}

} // namespace axiomat
