#include "learners/mapping/recommended/nearness.h"

#include <algorithm>

namespace axiomat::matching {

namespace {

constexpr float parentShare = 0.7F;
constexpr float placeShare = 0.3F;
/// Beyond the wanted number, so many more are rated in full.
constexpr std::size_t shortlisted = 30;

std::vector<std::uint32_t> trigramsOf(const Words& words, const Lexicon& lexicon)
{
    std::vector<std::uint32_t> trigrams;
    for (const WordId word : words) {
        std::uint32_t last = ' ';
        for (const char letter : lexicon.text(word) + ' ')
            trigrams.push_back(last = (last << 8U | static_cast<uchar>(letter)) & 0xffffffU);
    }
    return trigrams;
}

} // namespace

Nearness::Nearness(const Comparison& comparison, const Measurer& measurer, const ChoiceModel& model,
                   std::span<const Match> proposed)
    : m_comparison(comparison), m_measurer(measurer), m_model(model)
{
    for (const Match& match : proposed)
        m_proposed.emplace(match.pair, match);
    std::vector<std::vector<std::uint32_t>> trigrams;
    for (const Entities* entities : {&comparison.source(), &comparison.target()}) {
        for (const Entity& entity : entities->all)
            trigrams.push_back(trigramsOf(entity.words(), comparison.lexicon()));
    }
    const std::vector<Bag> own = rarityBags(std::move(trigrams));
    for (const Entities* entities : {&comparison.source(), &comparison.target()}) {
        const std::size_t first = m_letters.size();
        for (const Entity& entity : entities->all) {
            Bag bag = own[m_letters.size()];
            for (const Index parent : entity.parents) {
                for (const auto& [trigram, weight] : own[first + parent])
                    bag.emplace_back(trigram, weight * parentShare / static_cast<float>(entity.parents.size()));
            }
            m_letters.push_back(unitBag(std::move(bag)));
        }
    }
}

float Nearness::closenessOfPlaces(IndexPair pair) const
{
    float closeness = 0;
    for (const auto& [ancestor, steps] : m_comparison.source()[pair.source].ancestors) {
        const std::optional<Index> partner = m_comparison.anchors().targetOf(ancestor);
        const int otherSteps = partner ? m_comparison.target()[pair.target].stepsTo(*partner) : 0;
        if (otherSteps > 0 || partner == pair.target)
            closeness = std::max(closeness, 1 / static_cast<float>(1 + steps + otherSteps));
    }
    return closeness;
}

std::vector<RatedPair> Nearness::nearest(Index cls, Side side, std::size_t count, bool onlyLeaves) const
{
    const Entities& others = side == Side::Source ? m_comparison.target() : m_comparison.source();
    const auto isWanted = [&](Index other) {
        return others[other].isClass() && (!onlyLeaves || others[other].children.empty());
    };
    const auto ratedRoughly = [&](IndexPair pair) {
        const float letters = cosine(m_letters[pair.source], m_letters[m_comparison.source().size() + pair.target]);
        return RatedPair{pair, (1 - placeShare) * letters + placeShare * closenessOfPlaces(pair), MatchRelation::Close};
    };
    const auto keepBest = [](std::vector<RatedPair>& rated, std::size_t kept) {
        std::ranges::sort(rated, {}, [](const RatedPair& one) { return std::pair(-one.confidence, one.pair); });
        rated.resize(std::min(rated.size(), kept));
    };
    std::vector<RatedPair> rated;
    for (Index other = 0; other < others.size(); ++other) {
        if (isWanted(other))
            rated.push_back(ratedRoughly(side == Side::Source ? IndexPair{cls, other} : IndexPair{other, cls}));
    }
    keepBest(rated, std::min(count, rated.size()) + shortlisted);
    // A synonym shares no letters.
    for (const auto& [pair, names] : m_comparison.candidates()) {
        if ((side == Side::Source ? pair.source : pair.target) == cls &&
            isWanted(side == Side::Source ? pair.target : pair.source) &&
            std::ranges::count(rated, pair, &RatedPair::pair) == 0)
            rated.push_back(ratedRoughly(pair));
    }
    for (RatedPair& one : rated) {
        if (const auto known = m_proposed.find(m_comparison.termsOf(one.pair)); known != m_proposed.end()) {
            one = {one.pair, known->second.confidence, known->second.relation};
            continue;
        }
        const double same =
            confidenceOf(m_measurer.valuesOf({one.pair, m_comparison.comparer().compare(one.pair)}), m_model);
        one = {one.pair, same + std::max(0.0, leastEquivalence - same) * one.confidence,
               same >= leastEquivalence ? MatchRelation::Equivalent : MatchRelation::Close};
    }
    keepBest(rated, count);
    return rated;
}

} // namespace axiomat::matching
