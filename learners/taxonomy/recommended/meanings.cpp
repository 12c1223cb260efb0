#include "learners/taxonomy/recommended/meanings.h"

#include "model/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace axiomat::isa {

namespace {

using Sense = WordNet::Sense;

constexpr std::size_t maxSenses = 10;
/// What a sense loses in log-odds for each more frequent one.
constexpr float rarityCost = 0.35F;
/// The share of WordNet that a sense without hyponyms makes up.
constexpr float leafShare = 1.2e-5F;

void turnIntoShares(std::vector<Meanings::Reading>& readings)
{
    if (readings.empty())
        return;
    const float highest = std::ranges::max(readings, {}, &Meanings::Reading::weight).weight;
    float sum = 0;
    for (Meanings::Reading& reading : readings)
        sum += reading.weight = std::exp(reading.weight - highest);
    for (Meanings::Reading& reading : readings)
        reading.weight /= sum;
}

} // namespace

Meanings::Meanings(const TermNames& names, bool usesHypernyms, const Progress& progress)
    : m_names(names), m_meanings(names.size()), m_kinds(names.size())
{
    parallelFor(names.size(), [&](std::size_t term) {
        progress.checkStop();
        m_meanings[term] = lookUp(names[static_cast<TermIndex>(term)]);
    });
    if (usesHypernyms) {
        weighByCompany();
        progress.checkStop();
        findWiderWords();
        return;
    }
    for (Meaning& meaning : m_meanings)
        turnIntoShares(meaning.readings);
}

std::vector<Sense> Meanings::sensesOf(std::span<const WordId> phrase) const
{
    QString text = m_names.text(phrase);
    std::vector<Sense> senses = m_wordNet.senses(text);
    if (senses.empty())
        senses = m_wordNet.senses(text + 's');
    if (senses.empty() && phrase.size() > 1)
        senses = m_wordNet.senses(QString(text).replace(' ', '-'));
    if (senses.empty() && phrase.size() == 2)
        senses = m_wordNet.senses(text.remove(' '));
    senses.resize(std::min(senses.size(), maxSenses));
    return senses;
}

Meanings::Meaning Meanings::lookUp(const TermName& name) const
{
    constexpr qsizetype shortestPart = 4;
    if (name.words.empty() || QChar::isDigit(static_cast<uchar>(m_names.text(name.head()).front())))
        return {};
    std::vector<Sense> senses = sensesOf(name.words);
    Meaning meaning{.isWhole = !senses.empty()};
    for (std::span rest(name.heads.back()); senses.empty() && !rest.empty(); rest = rest.subspan(1))
        senses = sensesOf(rest);
    // "horsebread" is a bread.
    const QString head = QString::fromStdString(m_names.text(name.head()));
    for (qsizetype cut = 3; senses.empty() && cut + shortestPart <= head.size(); ++cut) {
        if (m_wordNet.knows(head.first(cut)))
            senses = m_wordNet.senses(head.sliced(cut));
    }
    for (const Sense sense : std::span(senses).first(std::min(senses.size(), maxSenses)))
        meaning.readings.push_back({sense, -rarityCost * static_cast<float>(meaning.readings.size())});
    return meaning;
}

const Meanings::Ladder& Meanings::ladderOf(Sense sense)
{
    if (const auto known = m_ladders.find(sense); known != m_ladders.end())
        return known->second;
    std::map<Sense, int> steps{{sense, 0}};
    for (const Sense hypernym : m_wordNet.hypernyms(sense)) {
        for (const auto& [above, count] : ladderOf(hypernym)) {
            int& fewest = steps.try_emplace(above, count + 1).first->second;
            fewest = std::min(fewest, count + 1);
        }
    }
    return m_ladders[sense] = {steps.begin(), steps.end()};
}

// A sense gains for each hypernym that more of the other words have than WordNet at large would lead one to expect.
void Meanings::weighByCompany()
{
    static const std::unordered_map<Sense, float> sharesBelow = m_wordNet.sharesBelow();
    const auto shareOf = [](Sense sense) {
        const auto known = sharesBelow.find(sense);
        return leafShare + (known == sharesBelow.end() ? 0 : known->second);
    };
    std::set<Sense> words;
    std::unordered_map<Sense, float> wordsBelow;
    for (const Meaning& meaning : m_meanings) {
        if (meaning.readings.empty() || !words.insert(meaning.readings.front().sense).second)
            continue;
        std::set<Sense> above;
        for (const Reading& reading : meaning.readings)
            std::ranges::transform(ladderOf(reading.sense), std::inserter(above, above.end()),
                                   &Ladder::value_type::first);
        for (const Sense sense : above)
            ++wordsBelow[sense];
    }
    for (std::size_t term = 0; term < m_meanings.size(); ++term) {
        std::vector<Reading>& readings = m_meanings[term].readings;
        for (Reading& reading : readings) {
            for (const auto& [above, steps] : ladderOf(reading.sense)) {
                const float expected = static_cast<float>(words.size()) * shareOf(above);
                if (const float others = wordsBelow[above] - 1; others > expected)
                    reading.weight += std::log((others + 0.3F) / (expected + 0.3F)) / 2;
            }
        }
        turnIntoShares(readings);
        Bag kinds;
        for (const Reading& reading : readings) {
            for (const auto& [above, steps] : ladderOf(reading.sense))
                kinds.emplace_back(above, reading.weight * std::max(0.F, -std::log(shareOf(above))));
        }
        m_kinds[term] = unitBag(std::move(kinds));
    }
}

void Meanings::findWiderWords()
{
    constexpr std::size_t commonSenses = 3;
    constexpr int maxSteps = 4;
    for (TermIndex term = 0; term < m_names.size(); ++term) {
        for (const WordId word : m_names[term].content) {
            const auto [entry, isNew] = m_wider.try_emplace(word);
            const std::vector<Sense> senses = isNew ? sensesOf({&word, 1}) : std::vector<Sense>();
            for (const Sense sense : std::span(senses).first(std::min(senses.size(), commonSenses))) {
                for (const auto& [above, steps] : ladderOf(sense)) {
                    for (const QString& synonym : steps <= maxSteps ? m_wordNet.synonyms(above) : QStringList()) {
                        if (!synonym.contains(' '))
                            entry->second.push_back(stemOf(synonym.toLower().toStdString()));
                    }
                }
            }
        }
    }
}

const std::vector<Stem>& Meanings::widerThan(WordId word) const
{
    static const std::vector<Stem> none;
    const auto known = m_wider.find(word);
    return known == m_wider.end() ? none : known->second;
}

void Meanings::noteHypernyms(Findings& findings) const
{
    std::unordered_map<Sense, std::vector<std::pair<TermIndex, float>>> owners;
    for (TermIndex term = 0; term < m_meanings.size(); ++term) {
        for (const Reading& reading : m_meanings[term].readings) {
            if (m_meanings[term].isWhole)
                owners[reading.sense].emplace_back(term, reading.weight);
        }
    }
    parallelFor(m_meanings.size(), [&](std::size_t index) {
        const auto child = static_cast<TermIndex>(index);
        const Meaning& meaning = m_meanings[child];
        struct Link {
            float weight = 0;
            float nearness = 0;
        };
        std::map<TermIndex, Link> links;
        for (const Reading& reading : meaning.readings) {
            for (const auto& [above, ownSteps] : m_ladders.at(reading.sense)) {
                const int steps = ownSteps + !meaning.isWhole;
                const auto owned = owners.find(above);
                if (owned == owners.end() || steps == 0)
                    continue;
                for (const auto& [parent, weight] : owned->second) {
                    // That a name ends in its head is no news from WordNet.
                    if (parent == child || (ownSteps == 0 && m_names[parent].head() == m_names[child].head()))
                        continue;
                    Link& link = links[parent];
                    link = {link.weight + reading.weight * weight,
                            std::max(link.nearness, 1 / static_cast<float>(steps))};
                }
            }
        }
        float nearest = 1e-9F;
        for (const auto& [parent, link] : links)
            nearest = std::max(nearest, link.weight * link.nearness);
        for (const auto& [parent, link] : links) {
            findings.note({child, parent}, meaning.isWhole ? Hypernym : HeadHypernym, std::min(link.weight, 1.F));
            findings.note({child, parent}, AnySense);
            findings.note({child, parent}, NearestHypernym, link.weight * link.nearness / nearest);
        }
    });
}

} // namespace axiomat::isa
