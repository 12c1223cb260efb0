#include "learners/taxonomy/recommended/clues.h"

#include "model/base/tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace axiomat::isa {

namespace {

constexpr float missing = std::numeric_limits<float>::quiet_NaN();
constexpr std::size_t hubCount = 15;
constexpr std::size_t nearestConsidered = 12;
/// From this weight on, what WordNet says counts as plain.
constexpr float likelySense = 0.4F;

std::bitset<FeatureCount> featuresOn(const QStringList& without, bool hasCorpus)
{
    std::bitset<FeatureCount> isOn;
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        const QString& family = featureEntries()[feature].family;
        isOn[feature] = !without.contains(family) && (hasCorpus || (family != "patterns" && family != "distribution"));
    }
    isOn[FirstSentence] = isOn[FirstSentence] && hasCorpus;
    for (const Feature feature : {LikeChildren, NeighboursParent, RootOfCommon})
        isOn[feature] = isOn[feature] && isOn[SimilarUse];
    return isOn;
}

void setMissing(Values& values, Feature first, Feature last)
{
    std::fill(values.begin() + first, values.begin() + last + 1, missing);
}

} // namespace

Clues::Clues(const TermSet& set, CorpusPtr corpus, const QStringList& without, const Progress& progress)
    : m_set(set), m_isOn(featuresOn(without, corpus != nullptr)), m_names(set),
      m_meanings(m_names, isOn(Hypernym), progress), m_findings(set.terms.size())
{
    progress.report(Tr::tr("Reading the terms’ names and definitions"));
    if (isOn(Hypernym))
        m_meanings.noteHypernyms(m_findings);
    if (isOn(Gloss))
        m_definitions = std::make_unique<Definitions>(set, m_names, m_meanings, m_findings, progress);
    if (isOn(Head))
        m_nameClues = std::make_unique<NameClues>(set, m_names, m_meanings, definitions(), m_findings, progress);
    if (isOn(Pattern) || isOn(SimilarUse) || isOn(FirstSentence))
        m_text = std::make_unique<TextClues>(m_names, std::move(corpus), m_findings, progress);
    m_findings.sort();
    findStandings();
}

void Clues::findStandings()
{
    m_standings.resize(m_names.size());
    for (TermIndex child = 0; child < m_names.size(); ++child) {
        Standing& own = m_standings[child];
        for (const auto& [parent, feature, value] : m_findings.of(child)) {
            const bool isPlain = feature == Ending || feature == Listed ||
                                 ((feature == Hypernym || feature == HeadHypernym) && value > likelySense);
            if (isPlain && (own.above.empty() || own.above.back() != parent))
                own.above.push_back(parent);
            if ((feature == Gloss || feature == FirstSentence) && isOn(feature))
                m_standings[parent].definitions += value;
            own.hasHead |= feature == Head;
        }
    }
    for (TermIndex child = 0; child < m_names.size(); ++child) {
        for (const TermIndex parent : m_standings[child].above)
            m_standings[parent].kinds += !skipsLevel({child, parent});
    }
    m_hubs.resize(m_names.size());
    std::iota(m_hubs.begin(), m_hubs.end(), 0);
    std::ranges::sort(m_hubs, {}, [&](TermIndex term) {
        return std::pair(-m_standings[term].kinds - m_standings[term].definitions, term);
    });
    m_hubs.resize(std::min(m_hubs.size(), hubCount));
}

bool Clues::skipsLevel(IsAEdge edge) const
{
    return std::ranges::any_of(m_standings[edge.child].above, [&](TermIndex between) {
        return std::ranges::binary_search(m_standings[between].above, edge.parent) &&
               !std::ranges::binary_search(m_standings[edge.parent].above, between);
    });
}

std::vector<TermIndex> Clues::candidatesFor(TermIndex child) const
{
    std::vector<TermIndex> terms = m_hubs;
    for (const Findings::Finding& finding : m_findings.of(child)) {
        if (isOn(finding.feature))
            terms.push_back(finding.parent);
    }
    if (isOn(SimilarUse)) {
        const std::vector<TermIndex>& neighbours = m_text->neighboursOf(child);
        std::copy_n(neighbours.begin(), std::min(neighbours.size(), nearestConsidered), std::back_inserter(terms));
    }
    if (m_set.root)
        terms.push_back(*m_set.root);
    std::erase(terms, child);
    std::ranges::sort(terms);
    terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
    return terms;
}

Values Clues::valuesOf(IsAEdge edge) const
{
    Values values = m_findings.valuesOf(edge);
    const Values reversed = m_findings.valuesOf({edge.parent, edge.child});
    const Standing& child = m_standings[edge.child];
    const Standing& parent = m_standings[edge.parent];
    if (m_nameClues)
        m_nameClues->measure(edge, values);
    measureMeanings(edge, reversed, values);
    if (m_text)
        measureText(edge, reversed, values);
    values[OftenDefining] = std::log1p(std::max(0.F, parent.definitions - std::fmax(values[Gloss], 0.F)));
    values[ManyKinds] = std::log1p(parent.kinds);
    values[ParentIsKind] =
        -static_cast<float>(std::ranges::any_of(parent.above, [&](TermIndex term) { return term != m_set.root; }));
    values[OtherHead] = -static_cast<float>(child.hasHead && values[Ending] + values[Listed] == 0);

    // All evidence points to the root, since everything is a kind of it; none says that it is the direct parent.
    if (edge.parent == m_set.root && values[Ending] + values[Compound] == 0) {
        values.fill(0);
        values[Root] = 1;
        values[RootOfHub] = std::log1p(child.kinds);
        values[RootOfCommon] = m_text ? std::log1p(static_cast<float>(m_text->mentionsOf(edge.child))) / 4 : 0;
    }
    values[Shortcut] = -static_cast<float>(skipsLevel(edge));
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        values[feature] = m_isOn[feature] ? values[feature] : missing;
    return values;
}

void Clues::measureMeanings(IsAEdge edge, const Values& reversed, Values& values) const
{
    values[Hyponym] = -reversed[Hypernym];
    values[RelatedSenses] = m_meanings.similarity(edge);
    if (m_meanings.of(edge.child).readings.empty() || m_meanings.of(edge.parent).readings.empty())
        setMissing(values, Hypernym, RelatedSenses);
    if (!m_definitions)
        return;
    values[DefinedByChild] = -std::max(reversed[Gloss], reversed[FirstSentence]);
    values[DefinitionWords] = m_definitions->similarity(edge);
    if (!m_definitions->has(edge.child))
        values[Gloss] = missing;
}

void Clues::measureText(IsAEdge edge, const Values& reversed, Values& values) const
{
    values[ReversedPattern] = -reversed[Pattern];
    if (m_text->mentionsOf(edge.child) == 0 || m_text->mentionsOf(edge.parent) == 0)
        values[Pattern] = values[PatternShare] = values[ReversedPattern] = missing;
    if (!m_text->isPlaced(edge.child) || !m_text->isPlaced(edge.parent))
        return setMissing(values, SimilarUse, Commoner);
    values[SimilarUse] = dot(m_text->points()[edge.child], m_text->points()[edge.parent]);
    const std::vector<TermIndex>& neighbours = m_text->neighboursOf(edge.child);
    if (const auto found = std::ranges::find(neighbours, edge.parent); found != neighbours.end())
        values[CloseInUse] = std::log((neighbourCount + 1.F) / static_cast<float>(found - neighbours.begin() + 1)) / 2;
    const auto mentions = [&](TermIndex term) { return static_cast<float>(1 + m_text->mentionsOf(term)); };
    values[Commoner] = std::clamp(std::log(mentions(edge.parent) / mentions(edge.child)) / 2, 0.F, 1.F);
}

} // namespace axiomat::isa
