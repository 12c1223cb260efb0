#include "learners/mapping/recommended/comparison.h"

#include "learners/mapping/recommended/candidates.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <algorithm>

namespace axiomat::matching {

namespace {

constexpr float anchorLikeness = 0.8F;
constexpr float anchorBridge = 0.9F;
/// Of two larger families, not all children are tried against each other.
constexpr std::size_t mostChildPairs = 60;

std::array<std::unique_ptr<Entities>, 3> readSides(const MappingTask& task, const Progress& progress)
{
    const std::array ontologies{task.source.get(), task.target.get(), task.background.get()};
    std::array<std::unique_ptr<Entities>, 3> sides;
    parallelFor(task.background ? 3 : 2,
                [&](std::size_t side) { sides[side] = std::make_unique<Entities>(*ontologies[side], progress); });
    return sides;
}

} // namespace

Comparison::Comparison(const MappingTask& task, const QStringList& without, const Progress& progress)
    : m_task(task), m_sides(readSides(task, progress)),
      m_lexicon(*m_sides[0], *m_sides[1], m_sides[2].get(),
                {!without.contains("wordnet"), !without.contains("substitutions")}, progress),
      m_comparer(source(), target(), m_lexicon), m_settled(source().size(), target().size()), m_anchors(m_settled)
{
    progress.report(Tr::tr("Comparing names"));
    settle();
    if (background())
        m_mediator = std::make_unique<Mediator>(source(), target(), *background());
    std::vector<IndexPair> pairs;
    for (Index own = 0; const std::vector<Index>& others : candidatesByWords(source(), target(), m_lexicon, progress)) {
        for (const Index other : others)
            pairs.push_back({own, other});
        for (const Index other : m_mediator ? m_mediator->targetsOf(own) : std::vector<Index>())
            pairs.push_back({own, other});
        ++own;
    }
    for (Index other = 0; task.exemplars && !without.contains("exemplars") && other < target().size(); ++other) {
        for (const TermId own : task.exemplars->likeliestSources(target()[other].term)) {
            if (const std::optional<Index> index = source().find(own))
                pairs.push_back({*index, other});
        }
    }
    addCandidates(std::move(pairs), progress);
    findAnchors();
    addCandidates(pairsAroundAnchors(), progress);
}

std::optional<IndexPair> Comparison::indexesOf(EntityPair pair) const
{
    const auto own = source().find(pair.source), other = target().find(pair.target);
    return own && other ? std::optional(IndexPair{*own, *other}) : std::nullopt;
}

void Comparison::settle()
{
    for (Index own = 0; own < source().size(); ++own) {
        const std::string_view iri = m_task.source->terms().text(source()[own].term);
        if (const std::optional<Index> other = target().find(m_task.target->terms().findIri(iri)))
            m_settled.add({own, *other});
    }
    for (const Match& match : m_task.accepted) {
        if (const auto pair = indexesOf(match.pair); pair && match.relation == MatchRelation::Equivalent)
            m_settled.add(*pair);
    }
}

void Comparison::addCandidates(std::vector<IndexPair> pairs, const Progress& progress)
{
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    std::erase_if(pairs, [&](IndexPair pair) {
        return source()[pair.source].isClass() != target()[pair.target].isClass() ||
               std::ranges::binary_search(m_candidates, pair, {}, &Candidate::pair);
    });
    const std::size_t first = m_candidates.size();
    m_candidates.resize(first + pairs.size());
    parallelFor(pairs.size(), [&](std::size_t index) {
        progress.checkStop();
        m_candidates[first + index] = {pairs[index], m_comparer.compare(pairs[index])};
    });
    std::inplace_merge(m_candidates.begin(), m_candidates.begin() + static_cast<std::ptrdiff_t>(first),
                       m_candidates.end(),
                       [](const Candidate& left, const Candidate& right) { return left.pair < right.pair; });
}

void Comparison::findAnchors()
{
    std::vector<std::pair<float, IndexPair>> sure;
    for (const auto& [pair, names] : m_candidates) {
        const float bridge = m_mediator ? m_mediator->bridgeOf(pair).strength : 0;
        if ((names.inContext > anchorLikeness || bridge > anchorBridge) && source()[pair.source].isClass() &&
            !isDecided(pair))
            sure.emplace_back(-names.plain - names.inContext - bridge, pair);
    }
    std::ranges::sort(sure);
    m_anchors = m_settled;
    for (const auto& [negated, pair] : sure) {
        if (m_anchors.areFree(pair))
            m_anchors.add(pair);
    }
}

// Names that have nothing in common can still match by their places.
std::vector<IndexPair> Comparison::pairsAroundAnchors() const
{
    std::vector<IndexPair> pairs;
    const auto addFree = [&](const std::vector<Index>& lefts, const std::vector<Index>& rights) {
        for (const Index left : lefts) {
            for (const Index right : rights) {
                if (m_anchors.areFree({left, right}))
                    pairs.push_back({left, right});
            }
        }
    };
    for (Index own = 0; own < source().size(); ++own) {
        const std::optional<Index> other = m_anchors.targetOf(own);
        if (!other)
            continue;
        const Entity &left = source()[own], &right = target()[*other];
        addFree(left.parents, right.parents);
        if (left.children.size() * right.children.size() < mostChildPairs)
            addFree(left.children, right.children);
        for (const Index child : left.children) {
            if (source()[child].uses > 0)
                pairs.push_back({child, *other});
        }
        for (const Index child : right.children) {
            if (target()[child].uses > 0)
                pairs.push_back({own, child});
        }
    }
    return pairs;
}

} // namespace axiomat::matching
