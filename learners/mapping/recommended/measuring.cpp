#include "learners/mapping/recommended/measuring.h"

#include "learners/text/words.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace axiomat::matching {

namespace {

constexpr float missing = std::numeric_limits<float>::quiet_NaN();
constexpr float sameWords = 0.96F;
/// Ontologies of one domain share at least this much of the smaller one's names.
constexpr float usualOverlap = 0.03F;
/// A stronger bridge rests on labels and exact synonyms alone.
constexpr float exactBridge = 0.9F;
constexpr float somewhatAlike = 0.35F;
/// From this many properties on, a class counts as one that carries them.
constexpr int manyUses = 3;

bool endsIn(const Words& words, std::span<const WordId> end)
{
    return words.size() >= end.size() && std::ranges::equal(std::span(words).last(end.size()), end);
}

} // namespace

Measurer::Measurer(const Comparison& comparison, const QStringList& without)
    : m_comparison(comparison), m_source{comparison.source()}, m_target{comparison.target()}
{
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        m_isOn[feature] = !without.contains(featureEntries()[feature].family);
    describe(m_source);
    describe(m_target);
    // One list for both sides, so that a word weighs the same in each.
    std::vector<Words> definitions;
    for (const Side* side : {&m_source, &m_target})
        std::ranges::transform(side->entities.all, std::back_inserter(definitions), &Entity::definition);
    m_source.definitions = rarityBags(std::move(definitions));
    m_target.definitions.assign(m_source.definitions.begin() + m_source.entities.size(), m_source.definitions.end());
    m_source.definitions.resize(m_source.entities.size());
    countOpenPairs();
}

void Measurer::describe(Side& side) const
{
    const Lexicon& lexicon = m_comparison.lexicon();
    std::map<Index, std::map<std::uint32_t, float>> stems;
    for (const Entity& entity : side.entities.all) {
        for (const auto& [near, far] :
             {std::pair(&entity.domains, &entity.ranges), {&entity.ranges, &entity.domains}}) {
            Words words = near->empty() ? Words() : entity.words();
            for (const Index cls : *far)
                std::ranges::copy(side.entities[cls].words(), std::back_inserter(words));
            std::erase_if(
                words, [&](WordId word) { return word == lexicon.domainWord() || isFunctionWord(lexicon.text(word)); });
            for (const Index cls : *near) {
                for (const WordId word : words)
                    stems[cls][qChecksum(QByteArray::fromStdString(englishStemOf(lexicon.text(word))))] =
                        lexicon.weight(word);
            }
        }
        for (std::span end(entity.words()); entity.isClass() && !end.empty(); end = end.subspan(1)) {
            if (std::none_of(entity.ancestors.begin() + 1, entity.ancestors.end(), [&](const Entity::Ancestor& above) {
                    return endsIn(side.entities[above.entity].words(), end);
                }))
                ++side.topsEndingIn[{end.begin(), end.end()}];
        }
    }
    side.properties.resize(side.entities.size());
    for (const auto& [cls, weights] : stems)
        side.properties[cls] = unitBag({weights.begin(), weights.end()});
    side.rivals.resize(side.entities.size());
}

bool Measurer::Side::isOnlyKindOf(Index cls, const Words& head) const
{
    const Entity& entity = entities[cls];
    if (entity.words().size() <= head.size() || !endsIn(entity.words(), head))
        return false;
    const auto tops = topsEndingIn.find(head);
    return tops != topsEndingIn.end() && tops->second == 1 &&
           std::none_of(entity.ancestors.begin() + 1, entity.ancestors.end(),
                        [&](const Entity::Ancestor& above) { return endsIn(entities[above.entity].words(), head); });
}

bool Measurer::Side::carries(Index child, Index parent) const
{
    const Entity &lower = entities[child], &upper = entities[parent];
    return lower.uses >= std::max(manyUses, 2 * upper.uses) && lower.words().size() > upper.words().size() &&
           lackingIn(lower.words(), upper.words()).empty();
}

std::pair<Words, Words> Measurer::differenceOf(IndexPair pair) const
{
    const Words &left = m_source.entities[pair.source].words(), &right = m_target.entities[pair.target].words();
    return {lackingIn(right, left), lackingIn(left, right)};
}

bool Measurer::isOpen(const Candidate& candidate) const
{
    return candidate.names.inContext > somewhatAlike && m_comparison.anchors().areFree(candidate.pair);
}

void Measurer::countOpenPairs()
{
    const auto same = std::ranges::count_if(m_comparison.candidates(),
                                            [](const Candidate& one) { return one.names.plain > sameWords; });
    const auto smaller = static_cast<float>(std::min(m_source.entities.size(), m_target.entities.size()));
    m_overlap = std::min(0.F, std::log(static_cast<float>(same + 2) / (usualOverlap * smaller + 1)));
    for (const Candidate& candidate : m_comparison.candidates()) {
        const IndexPair pair = candidate.pair;
        m_source.rivals[pair.source] += isOpen(candidate);
        m_target.rivals[pair.target] += isOpen(candidate);
        if (!m_comparison.anchors().areFree(pair))
            continue;
        auto difference = differenceOf(pair);
        if (!difference.first.empty() && !difference.second.empty() &&
            difference.first.size() < m_source.entities[pair.source].words().size())
            m_sourcesByDifference[std::move(difference)].push_back(pair.source);
    }
}

Values Measurer::valuesOf(const Candidate& candidate) const
{
    Values values{};
    measureNames(candidate, values);
    measureNeighbours(candidate.pair, values);
    measureUse(candidate.pair, values);
    measureSources(candidate.pair, values);
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        values[feature] = m_isOn[feature] ? values[feature] : missing;
    return values;
}

void Measurer::measureNames(const Candidate& candidate, Values& values) const
{
    const IndexPair pair = candidate.pair;
    const Lexicon& lexicon = m_comparison.lexicon();
    const Entity &left = m_source.entities[pair.source], &right = m_target.entities[pair.target];
    const auto difference = differenceOf(pair);
    values[Likeness] = candidate.names.plain;
    values[InContext] = candidate.names.inContext;
    values[SameWords] = candidate.names.plain > sameWords;
    values[LittleOverlap] = values[SameWords] > 0 ? 0 : m_overlap;
    values[SameName] = left.words() == right.words();
    values[OnlyKind] = left.isClass() && (m_source.isOnlyKindOf(pair.source, right.words()) ||
                                          m_target.isOnlyKindOf(pair.target, left.words()));
    if (const auto others = m_sourcesByDifference.find(difference); others != m_sourcesByDifference.end())
        values[Recurring] =
            std::min(1.1F, std::log(static_cast<float>(1 + std::ssize(others->second) -
                                                       std::ranges::count(others->second, pair.source))));
    if (isOpen(candidate))
        values[NoRival] = static_cast<float>((m_source.rivals[pair.source] == 1) + (m_target.rivals[pair.target] == 1));
    const auto hasNumber = [&](const Words& words) {
        return std::ranges::any_of(
            words, [&](WordId word) { return QChar::isDigit(static_cast<uchar>(lexicon.text(word).front())); });
    };
    values[OtherNumber] = -static_cast<float>(hasNumber(difference.first) && hasNumber(difference.second));
    values[WordsAdded] = !left.isClass() && difference.first.empty() != difference.second.empty();
    values[OtherDirection] = -static_cast<float>(left.leadsBack != right.leadsBack);
    const auto standsFor = [&](const Words& single, const Words& other) {
        const float likeness = single.size() > 1 || other.size() > 2 ? 0
                               : other.size() == 2                   ? lexicon.likeness(single[0], other[0], other[1])
                                                                     : lexicon.likeness(single[0], other[0]);
        return likeness >= 0.7F && likeness <= 0.8F;
    };
    values[Synonym] = standsFor(left.words(), right.words()) || standsFor(right.words(), left.words());
}

void Measurer::measureNeighbours(IndexPair pair, Values& values) const
{
    const Alignment& anchors = m_comparison.anchors();
    const Entity &left = m_source.entities[pair.source], &right = m_target.entities[pair.target];
    bool hasAnchorAbove = false;
    for (const auto& [ancestor, steps] : std::span(left.ancestors).subspan(1)) {
        const std::optional<Index> partner = anchors.targetOf(ancestor);
        hasAnchorAbove |= partner.has_value();
        if (const int otherSteps = partner ? right.stepsTo(*partner) : 0)
            values[Parents] = std::max(values[Parents], 1 / static_cast<float>(std::max(steps, otherSteps)));
    }
    if (hasAnchorAbove && values[Parents] == 0 &&
        std::any_of(right.ancestors.begin() + 1, right.ancestors.end(),
                    [&](const Entity::Ancestor& above) { return anchors.sourceOf(above.entity).has_value(); }))
        values[OtherParents] = -1;
    float lefts = 0, shared = 0;
    for (const Index lower : left.lower) {
        const std::optional<Index> partner = anchors.targetOf(lower);
        lefts += partner.has_value();
        shared += partner && m_target.entities[*partner].stepsTo(pair.target) == 1;
    }
    if (shared > 0) {
        const auto rights =
            std::ranges::count_if(right.lower, [&](Index lower) { return anchors.sourceOf(lower).has_value(); });
        values[Children] = shared / (std::max(lefts, static_cast<float>(rights)) + 0.5F);
    }
    values[OtherShape] = -static_cast<float>(left.isClass() && left.children.empty() != right.children.empty());
}

float Measurer::likenessOfClasses(IndexPair pair) const
{
    const Alignment& anchors = m_comparison.anchors();
    if (anchors.targetOf(pair.source) == pair.target)
        return 1;
    float likeness = 0.9F * m_comparison.comparer().compare(pair).inContext;
    for (const auto& [ancestor, steps] : m_source.entities[pair.source].ancestors) {
        const std::optional<Index> partner = anchors.targetOf(ancestor);
        // One lies below the other, or else both below one class.
        if (partner == pair.target || (partner && m_target.entities[pair.target].stepsTo(*partner) > 0)) {
            if (steps == 0 || partner == pair.target)
                return 0.6F;
            likeness = std::max(likeness, 0.3F);
        }
    }
    return likeness;
}

// From -0.5 to 0.5, by the side whose classes are the worse covered.
float Measurer::likenessOfEnds(const std::vector<Index>& lefts, const std::vector<Index>& rights) const
{
    if (lefts.empty() || rights.empty())
        return missing;
    std::vector<float> ofLefts(lefts.size()), ofRights(rights.size());
    for (std::size_t one = 0; one < lefts.size(); ++one) {
        for (std::size_t other = 0; other < rights.size(); ++other) {
            const float likeness = likenessOfClasses({lefts[one], rights[other]});
            ofLefts[one] = std::max(ofLefts[one], likeness);
            ofRights[other] = std::max(ofRights[other], likeness);
        }
    }
    const auto meanOf = [](const std::vector<float>& all) {
        return std::accumulate(all.begin(), all.end(), 0.F) / static_cast<float>(all.size());
    };
    return std::min(meanOf(ofLefts), meanOf(ofRights)) - 0.5F;
}

void Measurer::measureUse(IndexPair pair, Values& values) const
{
    const Entity &left = m_source.entities[pair.source], &right = m_target.entities[pair.target];
    if (!left.isClass()) {
        values[IsProperty] = -1;
        values[OtherKind] = -static_cast<float>(left.kind != right.kind);
        values[Domains] = likenessOfEnds(left.domains, right.domains);
        values[Ranges] = likenessOfEnds(left.ranges, right.ranges);
        return;
    }
    values[BothInUse] = std::log1p(static_cast<float>(std::min(left.uses, right.uses))) / 2;
    values[SameProperties] = cosine(m_source.properties[pair.source], m_target.properties[pair.target]);
    const auto look = [&](const Side& side, Index own, const Entity& other) {
        if (other.uses < manyUses)
            return;
        const Entity& entity = side.entities[own];
        if (std::ranges::any_of(entity.parents, [&](Index parent) {
                return side.carries(own, parent) && side.entities[parent].words() == other.words();
            }))
            values[Carrier] = 1;
        if (entity.words() == other.words() &&
            std::ranges::any_of(entity.children, [&](Index child) { return side.carries(child, own); }))
            values[Hollow] = -1;
    };
    look(m_source, pair.source, right);
    look(m_target, pair.target, left);
}

void Measurer::measureSources(IndexPair pair, Values& values) const
{
    const Entity &left = m_source.entities[pair.source], &right = m_target.entities[pair.target];
    values[Definition] = left.definition.empty() || right.definition.empty()
                             ? missing
                             : cosine(m_source.definitions[pair.source], m_target.definitions[pair.target]);
    const auto shared = std::ranges::count_if(
        left.instances, [&](const std::string& name) { return std::ranges::binary_search(right.instances, name); });
    values[Instances] =
        left.instances.empty() || right.instances.empty()
            ? missing
            : static_cast<float>(shared) / static_cast<float>(std::max(left.instances.size(), right.instances.size()));
    if (const Mediator* mediator = m_comparison.mediator()) {
        const Mediator::Bridge bridge = mediator->bridgeOf(pair);
        values[Bridged] = bridge.strength;
        if (bridge.strength > exactBridge)
            values[OnlyBridged] = std::max(0.F, bridge.strength - (values[Likeness] + values[InContext]) / 2);
        values[Referenced] = bridge.byReference;
        values[KeptApart] = -static_cast<float>(bridge.strength == 0 && mediator->knowsBoth(pair));
    }
    const auto& exemplars = m_comparison.task().exemplars;
    const std::optional<double> share =
        exemplars && m_isOn[Exemplars] ? exemplars->probability(m_comparison.termsOf(pair)) : std::nullopt;
    values[Exemplars] = share ? static_cast<float>(*share) : missing;
}

} // namespace axiomat::matching
