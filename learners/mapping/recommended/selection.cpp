#include "learners/mapping/recommended/selection.h"

#include "learners/text/words.h"

#include <algorithm>
#include <map>
#include <set>

namespace axiomat::matching {

namespace {

constexpr int maxRepairs = 3;
constexpr double leastClose = 0.2;
/// No reference says how often these are right, so they rank below every equivalence, in the order of their evidence.
constexpr double namedAsKind = 0.35;
constexpr double kindInWordNet = 0.25;

std::vector<Match> matchesOf(const Comparison& comparison, std::span<const RatedPair> pairs)
{
    std::vector<Match> matches;
    for (const RatedPair& rated : pairs)
        matches.push_back({comparison.termsOf(rated.pair), rated.relation, rated.confidence});
    return matches;
}

/// Whether the partner that one end has is stated to be the same as the other end, as in "hasMom" and "hasMother".
bool joinsEquivalents(const Comparison& comparison, const Alignment& taken, IndexPair pair)
{
    const std::optional<Index> target = taken.targetOf(pair.source), source = taken.sourceOf(pair.target);
    return (!target || std::ranges::count(comparison.target()[pair.target].equivalents, *target) > 0) &&
           (!source || std::ranges::count(comparison.source()[pair.source].equivalents, *source) > 0);
}

/// How surely `lower` is named as a kind of `upper`; 0 if it is not.
double kindOf(const Lexicon& lexicon, const Entities& entities, Index lower, const Entity& upper)
{
    const Entity& entity = entities[lower];
    const Words &words = entity.words(), &head = upper.words();
    if (!entity.isClass() || words.size() < head.size())
        return 0;
    const std::span end = std::span(words).last(head.size());
    const bool isNamedSo = words.size() > head.size() && std::ranges::equal(end, head);
    // Without its fillers, "wall of the heart" ends in "heart" too.
    const QString label = entities.ontology.terms().string(entity.names.front().text);
    if (const QStringList all = isNamedSo ? wordsOf(label.section('#', -1).section('/', -1)) : QStringList(); isNamedSo)
        return headPhraseOf(all).size() == all.size() && !all.contains("and") && !all.contains("non")
                   ? namedAsKind + 0.01 * static_cast<double>(std::min<std::size_t>(head.size(), 4))
                   : 0;
    return words.size() == 1 && lexicon.isWider(head.front(), words.front()) &&
                   !lexicon.isWider(words.front(), head.front())
               ? kindInWordNet
               : 0;
}

/// Whether an ancestor of `lower` is matched to `upper` or to something below it, so that the link follows.
template <typename PartnerOf>
bool follows(const Entity& lower, Index upper, const Entities& others, const PartnerOf& partnerOf)
{
    return std::ranges::any_of(lower.ancestors, [&](const Entity::Ancestor& above) {
        const std::optional<Index> partner = partnerOf(above.entity);
        return partner && (*partner == upper || others[*partner].stepsTo(upper) > 0);
    });
}

/// For each class without an equivalent, the best that it is a kind of; not if that is said of an ancestor too.
std::vector<RatedPair> kindsAmong(const Comparison& comparison, const Alignment& taken)
{
    const Entities &source = comparison.source(), &target = comparison.target();
    std::map<Index, RatedPair> narrower, broader;
    const auto keepBest = [](std::map<Index, RatedPair>& best, Index lower, const RatedPair& rated) {
        if (rated.confidence > 0 && rated.confidence > best.try_emplace(lower, rated).first->second.confidence)
            best.at(lower) = rated;
    };
    for (const auto& [pair, names] : comparison.candidates()) {
        if (comparison.isDecided(pair))
            continue;
        if (!taken.targetOf(pair.source) &&
            !follows(source[pair.source], pair.target, target, [&](Index own) { return taken.targetOf(own); }))
            keepBest(narrower, pair.source,
                     {pair, kindOf(comparison.lexicon(), source, pair.source, target[pair.target]),
                      MatchRelation::Narrower});
        if (!taken.sourceOf(pair.target) &&
            !follows(target[pair.target], pair.source, source, [&](Index own) { return taken.sourceOf(own); }))
            keepBest(
                broader, pair.target,
                {pair, kindOf(comparison.lexicon(), target, pair.target, source[pair.source]), MatchRelation::Broader});
    }
    std::vector<RatedPair> kinds;
    const auto addTopmost = [&](const std::map<Index, RatedPair>& best, const Entities& own, Index IndexPair::*upper) {
        for (const auto& entry : best) {
            const auto saysTheSame = [&](const Entity::Ancestor& above) {
                return above.steps > 0 && best.contains(above.entity) &&
                       best.at(above.entity).pair.*upper == entry.second.pair.*upper;
            };
            if (std::ranges::none_of(own[entry.first].ancestors, saysTheSame))
                kinds.push_back(entry.second);
        }
    };
    addTopmost(narrower, source, &IndexPair::target);
    addTopmost(broader, target, &IndexPair::source);
    return kinds;
}

} // namespace

std::vector<bool> takeGreedily(const Comparison& comparison, std::span<const RatedPair> ranked, Alignment& taken)
{
    std::vector<bool> wasFree;
    for (const RatedPair& rated : ranked) {
        wasFree.push_back(joinsEquivalents(comparison, taken, rated.pair) && !comparison.isDecided(rated.pair));
        if (wasFree.back() && rated.confidence >= leastEquivalence)
            taken.add(rated.pair);
    }
    return wasFree;
}

std::vector<Match> selectMatches(const Comparison& comparison, std::vector<RatedPair> ranked,
                                 const CoherenceFilter& filter)
{
    std::erase_if(ranked, [](const RatedPair& rated) { return rated.confidence < leastClose; });
    Alignment taken = comparison.settled();
    std::vector<RatedPair> chosen;
    for (int round = 0; round <= maxRepairs; ++round) {
        taken = comparison.settled();
        chosen.clear();
        for (std::size_t index = 0; const bool wasFree : takeGreedily(comparison, ranked, taken)) {
            if (const RatedPair& rated = ranked[index++]; wasFree && rated.confidence >= leastEquivalence)
                chosen.push_back(rated);
        }
        std::set<IndexPair> refused;
        for (std::size_t index = 0; const bool keeps : filter(matchesOf(comparison, chosen))) {
            if (const IndexPair pair = chosen[index++].pair; !keeps)
                refused.insert(pair);
        }
        if (std::erase_if(ranked, [&](const RatedPair& rated) { return refused.contains(rated.pair); }) == 0)
            break;
    }

    std::vector<RatedPair> others = kindsAmong(comparison, taken);
    std::set<IndexPair> related;
    std::ranges::transform(others, std::inserter(related, related.end()), &RatedPair::pair);
    for (const RatedPair& rated : ranked) {
        if (taken.areFree(rated.pair) && !related.contains(rated.pair) && !comparison.isDecided(rated.pair)) {
            taken.add(rated.pair);
            others.push_back({rated.pair, rated.confidence, MatchRelation::Close});
        }
    }
    std::ranges::sort(others, {}, [](const RatedPair& rated) { return std::pair(-rated.confidence, rated.pair); });
    chosen.insert(chosen.end(), others.begin(), others.end());
    const std::vector<Match> all = matchesOf(comparison, chosen);
    std::vector<Match> kept;
    for (std::size_t index = 0; const bool keeps : filter(all)) {
        if (const Match& match = all[index++]; keeps)
            kept.push_back(match);
    }
    return kept;
}

} // namespace axiomat::matching
