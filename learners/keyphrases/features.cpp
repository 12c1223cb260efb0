#include "learners/keyphrases/features.h"

#include "learners/ml/adtree.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <unordered_set>

namespace axiomat {
namespace {

constexpr std::size_t leastShortlisted = 300;
constexpr std::size_t mostShortlisted = 20'000;
constexpr std::uint32_t openingWords = 300;

double countOf(const Candidate& candidate)
{
    return static_cast<double>(candidate.occurrences.size());
}

/// A document as the features see it.
struct Setting {
    const std::vector<PlacedWord>& words;
    const DocumentCounts& counts;
    std::unordered_map<PhraseKey, int> stemCounts;
    std::unordered_set<PhraseKey> titleStems;
};

/// One candidate in it.
struct Subject {
    const Setting& setting;
    const Candidate& candidate;
    double rarity;

    double count() const { return countOf(candidate); }
    double documentLength() const { return static_cast<double>(setting.words.size()); }
    TextSpan first() const { return candidate.occurrences.front(); }
    const PlacedWord& at(std::uint32_t position) const { return setting.words[position]; }
    const Word& opener() const { return *at(first().begin).word; }
    const Word& head() const { return *at(first().end - 1).word; }
    double frequencyOf(const Word& word) const { return setting.stemCounts.at(word.stem); }
    char gapAfter(TextSpan place) const { return place.end < setting.words.size() ? at(place.end).gapBefore : '\n'; }

    /// The neighbours of an occurrence; null across punctuation.
    const Word* before(TextSpan place) const
    {
        return at(place.begin).gapBefore == ' ' ? at(place.begin - 1).word : nullptr;
    }
    const Word* after(TextSpan place) const { return gapAfter(place) == ' ' ? at(place.end).word : nullptr; }

    template <typename Measure>
    double overPlaces(Measure measure) const
    {
        double sum = 0;
        for (const TextSpan place : candidate.occurrences)
            sum += static_cast<double>(measure(place));
        return sum / count();
    }
    template <typename Measure>
    double overWords(Measure measure) const
    {
        double sum = 0;
        for (std::uint32_t position = first().begin; position < first().end; ++position)
            sum += static_cast<double>(measure(*at(position).word));
        return sum / candidate.length;
    }
};

bool isAmong(const Word* word, std::initializer_list<std::string_view> list)
{
    return word && word->isStop && std::ranges::find(list, word->folded) != list.end();
}

/// How likely a neighbour is to belong to the same noun phrase.
double bindsBefore(const Word* word)
{
    if (!word || !isContent(*word) || word->isVague)
        return 0;
    return std::max(word->use.noun + word->use.adjective, word->isParticiple ? 0.4F : 0.1F) *
           (word->isPlural ? 0.5 : 1);
}

double bindsAfter(const Word* word)
{
    return word && isContent(*word) ? std::max(word->use.noun, word->isGerund ? 0.4F : 0.05F) : 0;
}

double wholeness(const Subject& it)
{
    return it.overPlaces(
        [&](TextSpan place) { return (1 - bindsBefore(it.before(place))) * (1 - bindsAfter(it.after(place))); });
}

bool definesAcronym(const Subject& it, TextSpan place)
{
    return it.gapAfter(place) == '(' && it.at(place.end).word->isAcronym &&
           it.at(place.end).word->folded.front() == it.opener().folded.front();
}

/// Whether the word before it tends to come before a verb.
bool followsVerbCue(const Subject& it, TextSpan place)
{
    return isAmong(it.before(place), {"to", "we",  "can", "may",  "will", "must", "that", "which", "it", "they", "not",
                                      "is", "are", "was", "were", "be",   "been", "has",  "have",  "by", "also"});
}

double innerVerbs(const Subject& it)
{
    double most = 0;
    for (std::uint32_t position = it.first().begin; position + 1 < it.first().end; ++position) {
        const Word& word = *it.at(position).word;
        most = std::max<double>(most, word.isPlural                 ? 1 + word.use.verb
                                      : position > it.first().begin ? word.use.verb
                                                                    : 0);
    }
    return most;
}

bool isListedNoun(const Subject& it)
{
    std::string entry;
    for (std::uint32_t position = it.first().begin; position + 1 < it.first().end; ++position)
        entry += it.at(position).word->folded + '_';
    const WordClasses& classes = WordClasses::english();
    return classes.isNoun(entry + classes.singularOf(it.head().folded));
}

/// Gives `take` the name and value of each feature.
template <typename Take>
void measure(const Subject& it, Take take)
{
    const double whole = wholeness(it);
    const double meanFrequency = it.overWords([&](const Word& word) { return std::log(it.frequencyOf(word)); });
    take("count", it.count());
    take("frequency", 1000 * it.count() / it.documentLength());
    take("idf", it.rarity);
    take("tfIdf", 1000 * it.count() / it.documentLength() * it.rarity);
    take("documentLength", it.documentLength());
    take("wordsBefore", it.first().begin);
    take("firstPosition", it.first().begin / it.documentLength());
    take("spread", (it.candidate.occurrences.back().begin - it.first().begin) / it.documentLength());
    take("inOpening", it.count() * it.overPlaces([](TextSpan place) { return place.begin < openingWords; }));
    take("inHeadings", it.count() * it.overPlaces([&](TextSpan place) { return it.at(place.begin).inHeading; }));
    take("titleWords", it.overWords([&](const Word& word) { return it.setting.titleStems.contains(word.stem); }));

    take("whole", whole);
    take("wholeCount", whole * it.count());
    take("boundBefore", it.overPlaces([&](TextSpan place) { return bindsBefore(it.before(place)); }));
    take("boundAfter", it.overPlaces([&](TextSpan place) { return bindsAfter(it.after(place)); }));
    take("inLongerPhrase", static_cast<double>(it.candidate.longerCount) / it.count());
    take("afterArticle", it.overPlaces([&](TextSpan place) { return isAmong(it.before(place), {"a", "an", "the"}); }));
    take("afterPreposition", it.overPlaces([&](TextSpan place) {
        return isAmong(it.before(place), {"of", "for", "in", "on", "with", "using", "as", "called"});
    }));
    take("afterVerbCue", it.overPlaces([&](TextSpan place) { return followsVerbCue(it, place); }));
    take("beforeOf", it.overPlaces([&](TextSpan place) { return isAmong(it.after(place), {"of"}); }));
    take("beforeArticle", it.overPlaces([&](TextSpan place) { return isAmong(it.after(place), {"a", "an", "the"}); }));
    take("beforePunctuation", it.overPlaces([&](TextSpan place) { return !it.after(place); }));
    take("listed", it.overPlaces([&](TextSpan place) {
        return it.at(place.begin).gapBefore == ',' || isAmong(it.before(place), {"and", "or"});
    }));
    take("inBrackets", it.overPlaces([&](TextSpan place) { return it.at(place.begin).gapBefore == '('; }));
    take("definesAcronym", it.overPlaces([&](TextSpan place) { return definesAcronym(it, place); }) > 0);
    take("capitalised", it.overPlaces([&](TextSpan place) { return it.at(place.end - 1).word->isCapitalised; }));

    take("length", it.candidate.length);
    take("parts", it.candidate.length * it.overWords([](const Word& word) { return word.singulars.size(); }));
    take("letters", it.at(it.first().end - 1).span.end - it.at(it.first().begin).span.begin);
    take("hasOf", it.overWords([](const Word& word) { return word.isStop; }) > 0);
    take("acronyms", it.overWords([](const Word& word) { return word.isAcronym; }));
    take("digits", it.overWords([](const Word& word) { return word.hasDigit; }));
    take("inWordNet", isListedNoun(it));
    take("openerVerb", it.opener().use.verb);
    take("openerAdjective", it.opener().use.adjective);
    take("openerGerund", it.opener().isGerund);
    take("openerVague", it.opener().isVague);
    take("openerCommonness", it.opener().use.count);
    take("innerVerbs", innerVerbs(it));
    take("headNoun", it.head().use.noun);
    take("headAdjective", it.head().use.adjective);
    take("headGerund", it.head().isGerund);
    take("headPlural", it.overPlaces([&](TextSpan place) { return it.at(place.end - 1).word->isPlural; }));
    take("headVague", it.head().isVague);
    take("headCommonness", it.head().use.count);
    take("wordCommonness", it.overWords([](const Word& word) { return std::log1p(word.use.count); }));
    take("wordFrequency", meanFrequency);
    take("cohesion", std::log(it.count()) - meanFrequency);
    take("openerIdf", it.setting.counts.rarityOf(keyOf(it.opener())));
    take("headIdf", it.setting.counts.rarityOf(keyOf(it.head())));
}

void shortlist(std::vector<Candidate>& candidates, std::size_t most)
{
    const std::size_t kept = std::max(leastShortlisted, std::min(candidates.size() / 10, most));
    if (candidates.size() <= kept)
        return;
    const auto promise = [](const Candidate& candidate) {
        const std::uint32_t position = candidate.occurrences.front().begin;
        const double weight = (candidate.length > 1 ? 3 : 1) * (position < openingWords ? 3 : 1);
        return std::tuple(-weight * countOf(candidate), position, candidate.length);
    };
    std::ranges::sort(candidates, {}, promise);
    candidates.resize(kept);
}

/// Prefers running text, then the commonest spelling there, then small letters, then the phrase on its own.
void chooseOccurrence(const Subject& it, MeasuredPhrase& phrase)
{
    const auto isForced = [&](TextSpan place) {
        return it.at(place.begin).inHeading || it.at(place.begin).gapBefore == '\n';
    };
    const auto spellingAt = [&](TextSpan place) {
        return std::pair(it.at(place.begin).word, it.at(place.end - 1).word);
    };
    std::map<std::pair<const Word*, const Word*>, int> spellings;
    for (const TextSpan place : it.candidate.occurrences)
        spellings[spellingAt(place)] += isForced(place) ? 0 : 1;
    const TextSpan place = std::ranges::min(it.candidate.occurrences, {}, [&](TextSpan other) {
        return std::tuple(isForced(other), -spellings[spellingAt(other)], spellingAt(other).second->isCapitalised,
                          bindsBefore(it.before(other)) + bindsAfter(it.after(other)) > 0.5);
    });
    phrase.span = {it.at(place.begin).span.begin, it.at(place.end - 1).span.end};
    phrase.sentence = it.at(place.begin).sentence;
    if (!isForced(place))
        phrase.casing = it.at(place.end - 1).word->isCapitalised ? Casing::Capitals : Casing::Small;
    for (std::uint32_t position = place.begin; position < place.end; ++position)
        phrase.stems.push_back(it.at(position).word->stem);
}

MeasuredPhrase measured(const Subject& it)
{
    MeasuredPhrase phrase{.key = it.candidate.key, .count = it.candidate.occurrences.size()};
    phrase.features.reserve(static_cast<std::size_t>(phraseFeatureNames().size()));
    measure(it, [&](const char*, double value) { phrase.features.push_back(value); });
    chooseOccurrence(it, phrase);
    return phrase;
}

} // namespace

const QStringList& phraseFeatureNames()
{
    static const QStringList names = [] {
        const Word word{.folded = "word"};
        const std::vector<PlacedWord> words{{&word, {}, 0, '\n', false}};
        const DocumentCounts counts;
        const Setting setting{words, counts, {{word.stem, 1}}};
        QStringList found;
        measure({setting, {.length = 1, .occurrences = {{0, 1}}}, missingValue},
                [&](const char* name, double) { found << name; });
        return found;
    }();
    return names;
}

std::vector<MeasuredPhrase> measurePhrases(const CorpusText& text, const QString& title, const DocumentCounts& counts,
                                           Vocabulary& vocabulary, const Progress& progress)
{
    const std::string titleText = title.toStdString();
    std::unordered_set<PhraseKey> titleStems;
    for (const WordToken& token : vocabulary.tokensIn(titleText, {0, static_cast<std::uint32_t>(titleText.size())}))
        titleStems.insert(token.word->stem);
    std::vector<MeasuredPhrase> phrases;
    for (std::size_t part = 0; part < partCountOf(text); ++part) {
        progress.checkStop();
        ParsedText parsed = parseCandidates(text, part, vocabulary);
        Setting setting{parsed.words, counts, {}, titleStems};
        for (const PlacedWord& placed : parsed.words) {
            ++setting.stemCounts[placed.word->stem];
            if (placed.sentence == 0)
                setting.titleStems.insert(placed.word->stem);
        }
        shortlist(parsed.candidates, mostShortlisted / partCountOf(text));
        for (const Candidate& candidate : parsed.candidates)
            phrases.push_back(measured({setting, candidate, counts.rarityOf(candidate.key)}));
    }
    return phrases;
}

} // namespace axiomat
