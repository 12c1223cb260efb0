#include "learners/disjointness/features.h"

#include "learners/ml/adtree.h"

#include <algorithm>
#include <unordered_set>

namespace axiomat {

namespace {

/// Bounds the memory that a very deep hierarchy takes.
constexpr std::size_t maxAncestorsKept = 8'000'000;

bool hasAllWordsOf(const ClassName& longer, const ClassName& shorter)
{
    return std::ranges::all_of(shorter.words, [&](const QString& word) { return longer.words.contains(word); });
}

} // namespace

const QStringList& pairFeatureIds()
{
    static const QStringList ids{"subclass-overlap", "instance-overlap", "subsumption",  "path-length",
                                 "wu-palmer",        "shared-depth",     "mixed-family", "open-definition",
                                 "shared-property",  "name-inclusion",   "wordnet-kind", "both-people"};
    return ids;
}

PairFeatures::PairFeatures(const ClassFacts& facts) : m_facts(facts), m_names(facts.ontology()) {}

std::vector<double> PairFeatures::of(ClassPair pair)
{
    std::vector<double> values(PairFeatureCount, missingValue);
    measureOverlap(pair, values);
    measureStructure(pair, values);
    measureNames(pair, values);
    return values;
}

// Equations 2 and 4 of the paper, with the rating 1 that asserted relations have.
void PairFeatures::measureOverlap(ClassPair pair, std::vector<double>& values) const
{
    const Taxonomy& taxonomy = m_facts.taxonomy();
    const bool subsumed = m_facts.isSubsumption(pair);
    values[SubsumptionFeature] = subsumed;
    if (const double subclasses = taxonomy.countBelow(pair.left) + taxonomy.countBelow(pair.right) - 2; subclasses > 0)
        values[SubclassOverlap] = (taxonomy.countBelowBoth(pair.left, pair.right) - subsumed) / subclasses;
    if (const qint64 instances = m_facts.countInstances(pair.left) + m_facts.countInstances(pair.right); instances > 0)
        values[InstanceOverlap] =
            static_cast<double>(m_facts.countCommonInstances(pair)) / static_cast<double>(instances);
}

void PairFeatures::measureStructure(ClassPair pair, std::vector<double>& values)
{
    const Taxonomy& taxonomy = m_facts.taxonomy();
    const Meeting meeting = meetingOf(pair);
    values[PathLength] = meeting.length;
    values[SharedDepth] = meeting.ancestor ? taxonomy.depth(*meeting.ancestor) : 0;
    values[MixedFamily] = m_facts.mixedShare(meeting.ancestor);
    values[OpenDefinition] = std::max(opennessOf(pair.left, pair.right), opennessOf(pair.right, pair.left));
    if (!m_facts.restrictedProperties(pair.left).empty() && !m_facts.restrictedProperties(pair.right).empty())
        values[SharedProperty] = sharedProperty(pair) != noTerm;
}

void PairFeatures::measureNames(ClassPair pair, std::vector<double>& values)
{
    const ClassName& left = nameOf(pair.left);
    const ClassName& right = nameOf(pair.right);
    if (left.words.isEmpty() || right.words.isEmpty())
        return;
    values[NameInclusion] = hasAllWordsOf(left, right) || hasAllWordsOf(right, left);
    if (left.lineage.empty() || right.lineage.empty())
        return;
    values[BothPeople] = left.isPerson && right.isPerson;
    // Of "cheese topping" and "meat topping" WordNet knows only what they share, which says nothing of the difference.
    if (left.lemma == right.lemma && !(left.isWhole && right.isWhole))
        return;
    values[WuPalmerSimilarity] = wuPalmer(left.lineage, right.lineage);
    values[WordNetKind] = (right.isWhole && includes(left.lineage, right.lineage.front().sense)) ||
                          (left.isWhole && includes(right.lineage, left.lineage.front().sense));
}

PairFeatures::Meeting PairFeatures::meetingOf(ClassPair pair)
{
    if (m_ancestorsKept > maxAncestorsKept) {
        m_ancestorsOf.clear();
        m_ancestorsKept = 0;
    }
    const std::vector<Ancestor>& left = ancestorsOf(pair.left);
    const std::vector<Ancestor>& right = ancestorsOf(pair.right);
    Meeting nearest{.length = std::numeric_limits<int>::max()};
    for (auto one = left.begin(), other = right.begin(); one != left.end() && other != right.end();) {
        if (one->node == other->node && one->distance + other->distance < nearest.length) {
            nearest = {one->node < m_facts.taxonomy().size() ? std::optional(one->node) : std::nullopt,
                       one->distance + other->distance};
        }
        ++(one->node < other->node ? one : other);
    }
    return nearest;
}

const std::vector<PairFeatures::Ancestor>& PairFeatures::ancestorsOf(Node node)
{
    std::vector<Ancestor>& found = m_ancestorsOf[node];
    if (!found.empty())
        return found;
    const Taxonomy& taxonomy = m_facts.taxonomy();
    const std::vector<Node> thing{taxonomy.size()};
    std::unordered_set<Node> seen;
    found.push_back({node, 0});
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Ancestor lower = found[next];
        if (lower.node == thing.front())
            continue;
        for (const Node parent : taxonomy.parents(lower.node).empty() ? thing : taxonomy.parents(lower.node)) {
            if (seen.insert(parent).second)
                found.push_back({parent, lower.distance + 1});
        }
    }
    std::ranges::sort(found, {}, &Ancestor::node);
    m_ancestorsKept += found.size();
    return found;
}

const ClassName& PairFeatures::nameOf(Node node)
{
    const auto [known, isNew] = m_nameOf.try_emplace(node);
    if (isNew)
        known->second = m_names.of(m_facts.classOf(node));
    return known->second;
}

int PairFeatures::opennessOf(Node defined, Node other) const
{
    if (!m_facts.hasDefinition(defined) || !std::ranges::all_of(m_facts.taxonomy().parents(defined), [&](Node parent) {
            return m_facts.overlaps({parent, other});
        }))
        return 0;
    return 1 + std::ranges::any_of(m_facts.restrictedProperties(defined),
                                   [&](TermId property) { return m_facts.isRestrictedBelow(property, other); });
}

TermId PairFeatures::sharedProperty(ClassPair pair) const
{
    const std::vector<TermId>& properties = m_facts.restrictedProperties(pair.left);
    const auto shared = std::ranges::find_first_of(properties, m_facts.restrictedProperties(pair.right));
    return shared == properties.end() ? noTerm : *shared;
}

} // namespace axiomat
