#include "learners/mapping/recommended/candidates.h"

#include "model/base/parallel.h"

#include <algorithm>
#include <map>

namespace axiomat::matching {

namespace {

constexpr std::size_t candidatesKept = 10;
constexpr std::size_t blockSize = 256;
/// A word in more names than this finds nothing by itself, and only adds to what rarer words have found.
constexpr std::size_t mostPostings = 600;

/// The entity's words and those that may stand for them, each with its worth.
std::vector<Lexicon::Link> queryOf(const Entity& entity, const Lexicon& lexicon)
{
    std::vector<Lexicon::Link> query;
    Words seen;
    for (const Name& name : entity.names) {
        for (std::size_t position = 0; position < name.words.size(); ++position) {
            const WordId word = name.words[position];
            for (const auto& [joined, likeness] :
                 position > 0 ? lexicon.linksOf(name.words[position - 1], word) : std::span<const Lexicon::Link>())
                query.push_back({joined, 2 * likeness * lexicon.weight(joined)});
            if (std::ranges::count(seen, word) > 0)
                continue;
            seen.push_back(word);
            query.push_back({word, lexicon.weight(word)});
            for (const auto& [other, likeness] : lexicon.linksOf(word))
                query.push_back({other, likeness * lexicon.weight(word)});
        }
    }
    return query;
}

/// By word, the entities that have it or two words that it may stand for; ascending.
std::vector<std::vector<Index>> postingsOf(const Entities& entities, const Lexicon& lexicon)
{
    std::vector<std::vector<Index>> postings(lexicon.size());
    for (Index index = 0; index < entities.size(); ++index) {
        const auto post = [&](WordId word) {
            if (postings[word].empty() || postings[word].back() != index)
                postings[word].push_back(index);
        };
        for (const Name& name : entities[index].names) {
            std::ranges::for_each(name.words, post);
            for (std::size_t second = 1; second < name.words.size(); ++second)
                std::ranges::for_each(lexicon.linksOf(name.words[second - 1], name.words[second]), post,
                                      &Lexicon::Link::word);
        }
    }
    return postings;
}

} // namespace

std::vector<std::vector<Index>> candidatesByWords(const Entities& source, const Entities& target,
                                                  const Lexicon& lexicon, const Progress& progress)
{
    const std::vector<std::vector<Index>> postings = postingsOf(target, lexicon);
    std::vector<float> brevity;
    std::multimap<Words, Index> byName;
    for (Index index = 0; index < target.size(); ++index) {
        brevity.push_back(1 / static_cast<float>(4 + target[index].words().size()));
        for (const Name& name : target[index].names)
            byName.emplace(name.words, index);
    }
    std::vector<std::vector<Index>> candidates(source.size());
    parallelFor((source.size() + blockSize - 1) / blockSize, [&](std::size_t block) {
        std::vector<float> scores(target.size());
        std::vector<std::pair<float, Index>> found;
        for (std::size_t own = block * blockSize; own < std::min(source.all.size(), (block + 1) * blockSize); ++own) {
            progress.checkStop();
            const Entity& entity = source.all[own];
            std::vector<Lexicon::Link> query = queryOf(entity, lexicon);
            std::ranges::sort(query, {}, [&](const Lexicon::Link& link) {
                return std::tuple(postings[link.word].size(), link.word, link.likeness);
            });
            found.clear();
            for (const auto& [word, worth] : query) {
                const bool finds = postings[word].size() <= mostPostings || found.empty();
                for (const Index index : postings[word]) {
                    if (scores[index] == 0 && finds)
                        found.emplace_back(0, index);
                    scores[index] += scores[index] > 0 || finds ? worth : 0;
                }
            }
            for (auto& [negated, index] : found)
                negated =
                    -std::exchange(scores[index], 0) * brevity[index] * (target[index].isClass() == entity.isClass());
            const auto end = found.begin() + static_cast<std::ptrdiff_t>(std::min(found.size(), candidatesKept));
            std::nth_element(found.begin(), end, found.end());
            std::transform(found.begin(), end, std::back_inserter(candidates[own]),
                           [](const auto& one) { return one.second; });
            // An entity with many synonyms has many words, and could crowd out one with the very name.
            for (const Name& name : entity.names) {
                auto same = byName.lower_bound(name.words);
                for (std::size_t count = 0; same != byName.end() && same->first == name.words && count < candidatesKept;
                     ++count)
                    candidates[own].push_back((same++)->second);
            }
        }
    });
    return candidates;
}

} // namespace axiomat::matching
