#include "learners/taxonomy/paper/allpairs.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <atomic>

namespace axiomat {
namespace {

constexpr std::size_t keptParents = 5;

using Slot = std::uint32_t;

/// Numbers the different counts, so that the machine sees each once.
class DistinctCounts {
public:
    Slot slotOf(const HitCounts& counts)
    {
        const auto [known, isNew] = m_slots.try_emplace(counts, m_counts.size());
        if (isNew)
            m_counts.push_back(counts);
        return known->second;
    }
    const std::vector<HitCounts>& counts() const { return m_counts; }

private:
    struct Hash {
        std::size_t operator()(const HitCounts& counts) const { return qHashBits(&counts.hits, sizeof(counts.hits)); }
    };
    std::unordered_map<HitCounts, Slot, Hash> m_slots;
    std::vector<HitCounts> m_counts;
};

class KnownHierarchy {
public:
    explicit KnownHierarchy(const TermSet& terms) : m_parents(terms.terms.size()), m_children(terms.terms.size())
    {
        for (const IsAEdge edge : terms.known) {
            m_parents[edge.child].push_back(edge.parent);
            m_children[edge.parent].push_back(edge.child);
        }
    }

    /// Marks the term and all that are above or below it.
    std::vector<bool> lineOf(TermIndex term) const
    {
        std::vector<bool> inLine(m_parents.size());
        inLine[term] = true;
        for (const auto* neighbours : {&m_parents, &m_children}) {
            for (std::vector<TermIndex> open{term}; !open.empty();) {
                const TermIndex from = open.back();
                open.pop_back();
                for (const TermIndex next : (*neighbours)[from]) {
                    if (!inLine[next])
                        open.push_back(next);
                    inLine[next] = true;
                }
            }
        }
        return inLine;
    }

private:
    std::vector<std::vector<TermIndex>> m_parents;
    std::vector<std::vector<TermIndex>> m_children;
};

/// The margins of children that have equally many hits, and so share many of their counts.
class GroupMargins {
public:
    GroupMargins(std::span<const TermIndex> children, std::span<const qint64> hits, const HitSource& source,
                 const HitModel& model, const Progress& progress)
    {
        DistinctCounts distinct;
        for (const qint64 parentHits : hits)
            m_apart.push_back(distinct.slotOf(HitCounts::exact(parentHits, hits[children.front()], 0)));
        for (const TermIndex child : children) {
            progress.checkStop();
            auto& met = m_met.emplace_back();
            for (const HitSource::Meeting& meeting : source.meetingsOf(child))
                met.emplace_back(meeting.parent, distinct.slotOf(meeting.counts));
        }
        m_margins = model.marginsOf(distinct.counts(), progress);
    }

    /// Of the child at this position, under each term.
    std::vector<double> of(std::size_t position) const
    {
        std::vector<double> margins(m_apart.size());
        std::ranges::transform(m_apart, margins.begin(), [&](Slot slot) { return m_margins[slot]; });
        for (const auto& [parent, slot] : m_met[position])
            margins[parent] = m_margins[slot];
        return margins;
    }

private:
    std::vector<Slot> m_apart; ///< by parent, for a child that shares no document with it
    std::vector<std::vector<std::pair<TermIndex, Slot>>> m_met;
    std::vector<double> m_margins;
};

std::vector<ParentCandidate> bestOf(const std::vector<double>& margins, std::span<const qint64> hits,
                                    const std::vector<bool>& inLine, const Sigmoid& sigmoid)
{
    std::vector<TermIndex> best;
    for (TermIndex parent = 0; parent < margins.size(); ++parent) {
        if ((best.size() == keptParents && margins[parent] <= margins[best.back()]) || hits[parent] == 0 ||
            inLine[parent])
            continue;
        best.insert(std::ranges::find_if(best, [&](TermIndex kept) { return margins[kept] < margins[parent]; }),
                    parent);
        best.resize(std::min(best.size(), keptParents));
    }
    std::vector<ParentCandidate> candidates(best.size());
    std::ranges::transform(best, candidates.begin(), [&](TermIndex parent) {
        return ParentCandidate{parent, sigmoid.probability(margins[parent])};
    });
    return candidates;
}

} // namespace

std::vector<std::vector<ParentCandidate>> bestParents(const TermSet& terms, std::span<const TermIndex> children,
                                                      const HitSource& source, const HitModel& model,
                                                      const Progress& progress)
{
    std::vector<qint64> hits(terms.terms.size());
    for (TermIndex term = 0; term < hits.size(); ++term)
        hits[term] = source.hitsOf(term);
    std::map<qint64, std::vector<TermIndex>> byHits;
    for (const TermIndex child : children) {
        if (hits[child] > 0 && child != terms.root)
            byHits[hits[child]].push_back(child);
    }
    const std::vector<std::pair<qint64, std::vector<TermIndex>>> groups(byHits.begin(), byHits.end());

    const KnownHierarchy known(terms);
    const QString stage = Tr::tr("Rating all pairs of terms");
    std::vector<std::vector<ParentCandidate>> byTerm(hits.size());
    std::atomic<std::size_t> done = 0;
    parallelFor(groups.size(), [&](std::size_t index) {
        progress.report(stage, static_cast<double>(done++) / static_cast<double>(groups.size()));
        const std::vector<TermIndex>& group = groups[index].second;
        const GroupMargins margins(group, hits, source, model, progress);
        for (std::size_t position = 0; position < group.size(); ++position) {
            std::vector<double> row = margins.of(position);
            row.resize(std::min<std::size_t>(row.size(), terms.firstOutsider));
            byTerm[group[position]] = bestOf(row, hits, known.lineOf(group[position]), model.sigmoid);
        }
    });
    std::vector<std::vector<ParentCandidate>> ranked(children.size());
    std::ranges::transform(children, ranked.begin(), [&](TermIndex child) { return byTerm[child]; });
    return ranked;
}

std::vector<IsAEdge> shortlistOf(const TermSet& terms, std::span<const TermIndex> children, const HitSource& source,
                                 qint64 budget, const Progress& progress)
{
    constexpr std::size_t mostPerChild = 20;
    // A parent is the commoner term, and shares many of its documents with the child.
    const auto promise = [](const HitSource::Meeting& meeting) {
        const auto& hits = meeting.counts.hits;
        return std::pair(hits[HitCounts::Parent] >= hits[HitCounts::Child],
                         static_cast<double>(hits[HitCounts::Both]) / static_cast<double>(hits[HitCounts::Either]));
    };
    const KnownHierarchy known(terms);
    std::array<std::vector<IsAEdge>, mostPerChild> byRank;
    for (const TermIndex child : children) {
        progress.checkStop();
        std::vector<HitSource::Meeting> meetings = source.meetingsOf(child);
        if (child == terms.root || meetings.empty())
            continue;
        std::erase_if(meetings, [&, inLine = known.lineOf(child)](const HitSource::Meeting& meeting) {
            return inLine[meeting.parent] || meeting.parent >= terms.firstOutsider;
        });
        std::ranges::stable_sort(meetings, std::greater(), promise);
        for (std::size_t rank = 0; rank < std::min(meetings.size(), mostPerChild); ++rank)
            byRank[rank].push_back({child, meetings[rank].parent});
    }
    std::vector<IsAEdge> shortlist;
    for (const std::vector<IsAEdge>& pairs : byRank)
        shortlist.insert(shortlist.end(), pairs.begin(), pairs.end());
    shortlist.resize(std::min<std::size_t>(shortlist.size(), budget));
    return shortlist;
}

std::vector<std::vector<ParentCandidate>> bestParentsAmong(std::span<const IsAEdge> shortlist,
                                                           std::span<const TermIndex> children, const HitSource& source,
                                                           const HitModel& model, const Progress& progress)
{
    std::vector<HitCounts> counts;
    for (const IsAEdge pair : shortlist)
        counts.push_back(source.countsOf(pair));
    const std::vector<double> margins = model.marginsOf(counts, progress);
    std::unordered_map<TermIndex, std::vector<ParentCandidate>> byChild;
    for (std::size_t pair = 0; pair < shortlist.size(); ++pair) {
        if (!counts[pair].isMissing())
            byChild[shortlist[pair].child].push_back(
                {shortlist[pair].parent, model.sigmoid.probability(margins[pair])});
    }
    std::vector<std::vector<ParentCandidate>> ranked;
    for (const TermIndex child : children) {
        std::vector<ParentCandidate>& best = ranked.emplace_back(byChild[child]);
        std::ranges::stable_sort(best, std::greater(), &ParentCandidate::confidence);
        best.resize(std::min(best.size(), keptParents));
    }
    return ranked;
}

} // namespace axiomat
