#include "learners/lexicon/wordclasses.h"

#include "model/base/files.h"
#include "model/base/strings.h"

#include <algorithm>
#include <functional>

namespace axiomat {
namespace {

using Endings = std::vector<std::pair<std::string_view, std::string_view>>;

/// Inflected and base endings of nouns, verbs, adjectives and adverbs.
const std::array<Endings, 4> inflections{
    Endings{{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ies", "y"}},
    Endings{{"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}},
    Endings{{"er", ""}, {"est", ""}, {"er", "e"}, {"est", "e"}}, Endings{}};

bool endsInAny(std::string_view word, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
}

WordUse guessedUse(std::string_view word)
{
    if (word.size() > 5 && word.ends_with("ly"))
        return {.noun = 0, .adverb = 1};
    if (word.size() > 5 && endsInAny(word, {"al", "ic", "ous", "ive", "able", "ed", "less"}))
        return {.noun = 0.2F, .adjective = 0.8F};
    return {};
}

/// Gives the first field of each line, and the rest. The licence's lines start with a space.
void forEachLine(std::string_view text, const std::function<void(std::string_view, std::string_view)>& visit)
{
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (const std::size_t space = line.find(' '); space > 0 && space != std::string_view::npos)
            visit(line.substr(0, space), line.substr(space + 1));
    }
}

} // namespace

const WordClasses& WordClasses::english()
{
    static const WordClasses classes("/usr/share/wordnet");
    return classes;
}

WordClasses::WordClasses(const QString& folder) : m_nouns(folder)
{
    const auto read = [&](const QString& name) { return viewOf(m_files.emplace_back(readFile(folder + '/' + name))); };
    const std::array<QString, PartCount> names{"noun", "verb", "adj", "adv"};
    m_weights.reserve(150'000);
    for (std::size_t part = 0; part < PartCount; ++part) {
        forEachLine(read("index." + names[part]),
                    [&](std::string_view lemma, std::string_view) { m_weights[lemma][part] = 1; });
        forEachLine(read(names[part] + ".exc"), [&](std::string_view form, std::string_view bases) {
            m_irregular[part][form] = bases.substr(0, bases.find(' '));
        });
    }
    // "lemma%type:… sense count", where type 5 is an adjective too
    forEachLine(read("cntlist.rev"), [&](std::string_view key, std::string_view rest) {
        const std::size_t mark = key.find('%');
        const auto entry = m_weights.find(key.substr(0, mark));
        const std::size_t part = std::string_view("1234").find(key.substr(mark + 1, 1));
        if (entry != m_weights.end())
            entry->second[part < PartCount ? part : std::size_t{Adjective}] +=
                toQString(rest.substr(rest.find(' ') + 1)).toInt();
    });
}

int WordClasses::weightOf(std::string_view lemma, Part part) const
{
    const auto entry = m_weights.find(lemma);
    return entry == m_weights.end() ? 0 : entry->second[part];
}

std::string WordClasses::baseOf(const std::string& word, Part part) const
{
    if (const auto irregular = m_irregular[part].find(word); irregular != m_irregular[part].end())
        return std::string(irregular->second);
    std::string best;
    for (const auto& [inflected, plain] : inflections[part]) {
        if (word.size() < inflected.size() + 2 || !word.ends_with(inflected) || word.ends_with("ss"))
            continue;
        std::string base = word.substr(0, word.size() - inflected.size()).append(plain);
        if (weightOf(base, part) > weightOf(best, part))
            best = std::move(base);
    }
    return best;
}

WordUse WordClasses::useOf(const std::string& word) const
{
    std::array<float, PartCount> weights{};
    float sum = 0;
    for (const Part part : {Noun, Verb, Adjective, Adverb}) {
        weights[part] = static_cast<float>(std::max(weightOf(word, part), weightOf(baseOf(word, part), part)));
        sum += weights[part];
    }
    if (sum == 0)
        return guessedUse(word);
    return {weights[Noun] / sum,   weights[Verb] / sum,   weights[Adjective] / sum,
            weights[Adverb] / sum, static_cast<int>(sum), true};
}

bool WordClasses::isName(const QString& word) const
{
    return std::ranges::any_of(m_nouns.senses(word.toLower()),
                               [&](WordNet::Sense sense) { return m_nouns.name(sense) == word; });
}

std::string WordClasses::singularOf(const std::string& word) const
{
    // Most words are no plural, which is quicker to tell here.
    const bool mayBePlural = !baseOf(word, Noun).empty() || (word.ends_with('s') && !word.ends_with("ics"));
    if (!mayBePlural || m_invariable.contains(word))
        return word;
    QStringList singulars = m_nouns.singularsOf(toQString(word));
    singulars.removeIf([](const QString& singular) { return singular.contains('_'); });
    return singulars.isEmpty() ? word : singulars.front().toStdString();
}

} // namespace axiomat
