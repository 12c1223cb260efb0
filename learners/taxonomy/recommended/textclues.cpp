#include "learners/taxonomy/recommended/textclues.h"

#include "learners/ml/neighbours.h"
#include "model/base/tr.h"

#include <cmath>
#include <numeric>

namespace axiomat::isa {

TextClues::TextClues(const TermNames& names, CorpusPtr corpus, Findings& findings, const Progress& progress)
    : m_names(names), m_corpus(std::move(corpus)), m_scan(scanTexts(names, *m_corpus, progress))
{
    progress.report(Tr::tr("Comparing how the terms are used"));
    const std::vector<Embedding> ofUnits = embed(std::exchange(m_scan.contexts, {}), m_scan.contextTotals, progress);
    const float total =
        1 + 2 * static_cast<float>(std::reduce(m_scan.contextTotals.begin(), m_scan.contextTotals.end()));
    for (TermIndex term = 0; term < names.size(); ++term) {
        std::int64_t& mentions = m_mentions.emplace_back();
        for (const Unit unit : names[term].units)
            mentions += m_scan.mentions[unit];
        m_points.push_back(pointOf(term, ofUnits, total));
        noteClaims(term, findings);
    }
    m_neighbours = nearestNeighbours(m_points, neighbourCount, progress);
}

// The more often the whole name occurs, the less its words count; and of those the rare ones count most.
Embedding TextClues::pointOf(TermIndex term, const std::vector<Embedding>& ofUnits, float total) const
{
    constexpr float trustedMentions = 5;
    const auto mentionsOf = [&](Unit unit) { return static_cast<float>(m_scan.mentions[unit]); };
    Embedding point{};
    for (const WordId word : m_names[term].content) {
        const Unit unit = m_names.unitOf(word);
        addScaled(point, ofUnits[unit], std::log(total / (mentionsOf(unit) + 1e-5F * total)));
    }
    normalise(point);
    for (const Unit unit : m_names[term].units)
        addScaled(point, ofUnits[unit], mentionsOf(unit) / trustedMentions);
    normalise(point);
    return point;
}

template <typename Visit>
void TextClues::forEachClaimOn(Unit unit, const Visit& visit) const
{
    for (auto claim = m_scan.claims.lower_bound({unit, 0}); claim != m_scan.claims.end() && claim->first.first == unit;
         ++claim) {
        for (const TermIndex parent : m_names.termsOf(claim->first.second))
            visit(parent, claim->second);
    }
}

void TextClues::noteClaims(TermIndex child, Findings& findings) const
{
    const TermName& name = m_names[child];
    std::map<TermIndex, float> counts;
    float total = 1;
    for (const Unit unit : name.units) {
        forEachClaimOn(unit, [&](TermIndex parent, const Claim& claim) {
            if (claim.opensDocument)
                findings.note({child, parent}, FirstSentence);
            if (claim.patterns > 0 && parent != child) {
                counts[parent] += static_cast<float>(claim.patterns);
                total += static_cast<float>(claim.patterns);
            }
        });
    }
    for (const auto& [parent, count] : counts) {
        findings.note({child, parent}, Pattern, std::log1p(count));
        findings.note({child, parent}, PatternShare, count / total);
    }
    if (name.words.size() < 2)
        return;
    forEachClaimOn(m_names.unitOf(name.head()), [&](TermIndex parent, const Claim& claim) {
        if (claim.patterns > 0)
            findings.note({child, parent}, HeadPattern, std::log1p(static_cast<float>(claim.patterns)));
    });
}

QList<Passage> TextClues::passages(IsAEdge edge) const
{
    QList<Passage> found;
    for (const Unit unit : m_names[edge.child].units) {
        forEachClaimOn(unit, [&](TermIndex parent, const Claim& claim) {
            for (const Citation& citation :
                 parent == edge.parent ? std::span(claim.citations) : std::span<const Citation>()) {
                const Passage passage = m_corpus->passageAt(citation.document, m_corpus->textOf(citation.document),
                                                            citation.sentence, citation.highlights);
                if (std::ranges::count(found, passage.text, &Passage::text) == 0)
                    found.append(passage);
            }
        });
    }
    return found;
}

} // namespace axiomat::isa
