#include "learners/mapping/recommended/lexicon.h"

#include "learners/lexicon/wordnet.h"
#include "learners/text/words.h"
#include "model/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace axiomat::matching {

namespace {

constexpr float sameStem = 0.93F;
/// Two nouns with one stem, such as "organizer" and "organization", are mostly two things.
constexpr float sameStemOfNouns = 0.8F;
constexpr float misspelling = 0.97F;

float likenessOf(Thesaurus::Tie tie)
{
    using enum Thesaurus::Tie;
    return tie == Pertainym      ? 0.9F
           : tie == Derivation   ? 0.85F
           : tie == Synonym      ? 0.8F
           : tie == RarerSynonym ? 0.7F
                                 : 0.45F;
}

void raise(std::vector<Lexicon::Link>& links, WordId word, float likeness)
{
    if (const auto known = std::ranges::find(links, word, &Lexicon::Link::word); known != links.end())
        known->likeness = std::max(known->likeness, likeness);
    else
        links.push_back({word, likeness});
}

/// Calls `visit` with the second members of every two entries that have the same key.
template <typename Visit>
void forEachTwoAlike(std::vector<std::pair<std::size_t, std::size_t>> keyed, const Visit& visit)
{
    std::ranges::sort(keyed);
    for (std::size_t first = 0; first < keyed.size(); ++first) {
        for (std::size_t second = first + 1; second < keyed.size() && keyed[second].first == keyed[first].first;
             ++second)
            visit(keyed[first].second, keyed[second].second);
    }
}

bool isNumber(const std::string& word)
{
    return QChar::isDigit(static_cast<uchar>(word.front()));
}

} // namespace

Words lackingIn(const Words& other, const Words& one)
{
    Words lacking;
    std::ranges::copy_if(one, std::back_inserter(lacking),
                         [&](WordId word) { return std::ranges::count(other, word) == 0; });
    return lacking;
}

Lexicon::Lexicon(Entities& source, Entities& target, Entities* background, Sources sources, const Progress& progress)
{
    std::vector<Entities*> all{&source, &target};
    if (background)
        all.push_back(background);
    renumber(all, progress);
    weigh(source, target);
    std::vector<WordId> used;
    for (WordId word = 0; word < size(); ++word) {
        if (m_weights[word] > 0 && !isNumber(m_texts[word]))
            used.push_back(word);
    }
    std::vector<Thesaurus::Entry> entries(used.size());
    parallelFor(used.size(), [&](std::size_t index) {
        progress.checkStop();
        entries[index] = m_thesaurus.lookUp(m_texts[used[index]]);
    });
    m_links.resize(size());
    m_wider.resize(size());
    for (std::size_t index = 0; sources.wordNet && index < used.size(); ++index)
        linkByWordNet(used[index], entries[index]);
    linkByForm(used, entries);
    linkMisspellings(used, entries);
    linkCompounds(source);
    linkCompounds(target);
    if (sources.substitutions)
        linkSubstitutions(all);
    fillSieves();
}

void Lexicon::fillSieves()
{
    m_linked.resize(size());
    m_pairStarts.resize(size());
    for (WordId word = 0; word < size(); ++word) {
        for (const Link& link : m_links[word])
            m_linked[word].add(link.word);
    }
    for (const auto& [pair, links] : m_pairLinks) {
        for (const Link& link : links)
            m_pairStarts[link.word].add(static_cast<WordId>(pair >> 32U));
    }
}

void Lexicon::renumber(std::span<Entities* const> all, const Progress& progress)
{
    const WordNet wordNet;
    for (Entities* entities : all) {
        std::vector<std::string>& bases = entities->spellings;
        parallelFor(bases.size(), [&](std::size_t index) {
            progress.checkStop();
            std::string& word = bases[index];
            if (const std::string_view verb = m_thesaurus.irregularVerbOf(word); !verb.empty())
                word = verb;
            else if (word.size() > 3 && std::string_view("saein").find(word.back()) != std::string_view::npos)
                word = wordNet.singularsOf(QString::fromStdString(word))
                           .value(0, QString::fromStdString(word))
                           .toStdString();
        });
        std::vector<WordId> ids;
        for (std::string& base : std::exchange(bases, {})) {
            const auto [known, isNew] = m_ids.try_emplace(std::move(base), m_ids.size());
            if (isNew)
                m_texts.push_back(known->first);
            ids.push_back(known->second);
        }
        const auto replace = [&](Words& words) {
            std::ranges::transform(words, words.begin(), [&](WordId word) { return ids[word]; });
        };
        for (Entity& entity : entities->all) {
            replace(entity.definition);
            for (Name& name : entity.names)
                replace(name.words);
        }
    }
}

void Lexicon::weigh(const Entities& source, const Entities& target)
{
    m_weights.assign(size(), 0);
    std::vector<const Entity*> lastSeenIn(size());
    std::vector<float> inClassNames(size());
    std::vector<bool> isClassName(size()), isHead(size());
    for (const Entities* entities : {&source, &target}) {
        for (const Entity& entity : entities->all) {
            for (const Name& name : entity.names) {
                for (const WordId word : name.words)
                    m_weights[word] += std::exchange(lastSeenIn[word], &entity) != &entity;
            }
            if (!entity.isClass())
                continue;
            for (const WordId word : entity.words())
                ++inClassNames[word];
            (entity.words().size() == 1 ? isClassName : isHead)[entity.words().back()] = true;
        }
    }
    float highest = 2;
    const auto total = static_cast<float>(source.size() + target.size());
    for (WordId word = 0; word < size(); ++word) {
        if (m_weights[word] > 0)
            m_weights[word] = std::pow(std::log1p(total / m_weights[word]), 0.7F);
        if (const float count = inClassNames[word] * (isHead[word] ? 0.5F : 1); isClassName[word] && count > highest) {
            highest = count;
            m_domainWord = word;
        }
    }
}

std::optional<WordId> Lexicon::find(const std::string& text) const
{
    const auto known = m_ids.find(text);
    return known == m_ids.end() || m_weights[known->second] == 0 ? std::nullopt : std::optional(known->second);
}

void Lexicon::link(WordId one, WordId other, float likeness)
{
    if (one != other) {
        raise(m_links[one], other, likeness);
        raise(m_links[other], one, likeness);
    }
}

void Lexicon::linkByWordNet(WordId word, const Thesaurus::Entry& entry)
{
    for (const auto& [text, tie] : entry.related) {
        const std::size_t gap = text.find_first_of("_-");
        if (gap == std::string::npos) {
            const std::optional<WordId> other = find(text);
            if (other)
                link(word, *other, likenessOf(tie));
            if (other && tie == Thesaurus::Tie::Hypernym)
                m_wider[word].push_back(*other);
        } else if (const auto first = find(text.substr(0, gap)), second = find(text.substr(gap + 1));
                   first && second && tie != Thesaurus::Tie::Hypernym) {
            raise(m_pairLinks[keyOf(*first, *second)], word, likenessOf(Thesaurus::Tie::Synonym));
        }
    }
}

void Lexicon::linkByForm(const std::vector<WordId>& used, const std::vector<Thesaurus::Entry>& entries)
{
    constexpr std::size_t shortestStart = 4;
    std::vector<std::pair<std::size_t, std::size_t>> byStem, byStart;
    for (std::size_t index = 0; index < used.size(); ++index) {
        const std::string& word = m_texts[used[index]];
        byStem.emplace_back(std::hash<std::string>()(englishStemOf(word)), index);
        if (word.size() >= shortestStart)
            byStart.emplace_back(std::hash<std::string>()(word.substr(0, shortestStart)), index);
    }
    const auto isOnlyNoun = [&](std::size_t index) { return entries[index].isNoun && !entries[index].isOther; };
    forEachTwoAlike(std::move(byStem), [&](std::size_t one, std::size_t other) {
        link(used[one], used[other], isOnlyNoun(one) && isOnlyNoun(other) ? sameStemOfNouns : sameStem);
    });
    // Latin endings, as in "oblique" and "obliquus", are beyond the stemmer.
    forEachTwoAlike(std::move(byStart), [&](std::size_t one, std::size_t other) {
        const std::string &left = m_texts[used[one]], &right = m_texts[used[other]];
        const auto common = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
        const float share = static_cast<float>(common) / static_cast<float>(std::max(left.size(), right.size()));
        if (common + 2 >= std::min(left.size(), right.size()) && share >= 0.55F)
            link(used[one], used[other], 0.6F + 0.3F * share);
    });
}

// Two words that are the same but for one letter each, unless both are in the dictionary, as "ileum" and "ilium" are.
void Lexicon::linkMisspellings(const std::vector<WordId>& used, const std::vector<Thesaurus::Entry>& entries)
{
    constexpr std::size_t shortest = 5, longest = 30;
    std::vector<std::pair<std::size_t, std::size_t>> byRemainder;
    for (std::size_t index = 0; index < used.size(); ++index) {
        const std::string& word = m_texts[used[index]];
        for (std::size_t gap = 0; word.size() >= shortest && word.size() <= longest && gap <= word.size(); ++gap)
            byRemainder.emplace_back(std::hash<std::string>()(std::string(word).erase(gap, 1)), index);
    }
    const auto isKnown = [&](std::size_t index) { return entries[index].isNoun || entries[index].isOther; };
    forEachTwoAlike(std::move(byRemainder), [&](std::size_t one, std::size_t other) {
        if (!isKnown(one) || !isKnown(other))
            link(used[one], used[other], misspelling);
    });
}

void Lexicon::linkCompounds(const Entities& entities)
{
    for (const Entity& entity : entities.all) {
        for (const Name& name : entity.names) {
            for (std::size_t second = 1; second < name.words.size(); ++second) {
                if (const auto joined = find(m_texts[name.words[second - 1]] + m_texts[name.words[second]]))
                    raise(m_pairLinks[keyOf(name.words[second - 1], name.words[second])], *joined, 1);
            }
        }
    }
}

// "Stomach serosa" and "gastric serosa" name one class, so "stomach" may stand for "gastric" elsewhere too.
void Lexicon::linkSubstitutions(std::span<Entities* const> all)
{
    constexpr std::size_t namesCompared = 30;
    std::map<std::pair<WordId, WordId>, float> counts;
    for (const Entities* entities : all) {
        for (const Entity& entity : entities->all) {
            for (std::size_t later = 1; later < std::min(entity.names.size(), namesCompared); ++later) {
                const Words& words = entity.names[later].words;
                for (const Name& earlier : std::span(entity.names).first(words.size() > 1 ? later : 0)) {
                    const Words added =
                        earlier.words.size() == words.size() ? lackingIn(earlier.words, words) : Words();
                    if (const Words dropped = added.size() == 1 ? lackingIn(words, earlier.words) : Words();
                        dropped.size() == 1)
                        ++counts[std::minmax(added.front(), dropped.front())];
                }
            }
        }
    }
    const auto isWord = [&](WordId word) {
        return m_weights[word] > 0 && m_texts[word].size() > 1 && !isNumber(m_texts[word]);
    };
    for (const auto& [words, count] : counts) {
        if (isWord(words.first) && isWord(words.second))
            link(words.first, words.second, 0.9F * count / (count + 0.4F));
    }
}

float Lexicon::likenessAmong(std::span<const Link> links, WordId word)
{
    const auto found = std::ranges::find(links, word, &Link::word);
    return found == links.end() ? 0 : found->likeness;
}

std::span<const Lexicon::Link> Lexicon::linksOf(WordId first, WordId second) const
{
    const auto known = m_pairLinks.find(keyOf(first, second));
    return known == m_pairLinks.end() ? std::span<const Link>() : known->second;
}

bool Lexicon::isWider(WordId wider, WordId word) const
{
    return std::ranges::count(m_wider[word], wider) > 0;
}

} // namespace axiomat::matching
