#include "model/rdf/blanknodes.h"

#include "model/base/parallel.h"

#include <numeric>
#include <optional>

namespace axiomat {
namespace {

using Hash = std::uint64_t;

/// The finaliser of SplitMix64 over both values.
Hash mix(Hash a, Hash b)
{
    Hash x = a * 0x9e3779b97f4a7c15 + b;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

/// Triples with and without blank nodes, and a hash for each term by colour refinement.
struct Refined {
    std::vector<bool> isBlank;
    std::vector<Triple> ground;
    std::vector<Triple> open;
    std::vector<Hash> hashes;

    Refined(const Terms& terms, const std::vector<Triple>& triples, bool byText)
        : isBlank(terms.size()), hashes(isBlank.size())
    {
        for (TermId term = 0; term < hashes.size(); ++term) {
            isBlank[term] = terms.isBlank(term);
            hashes[term] = isBlank[term] ? 0 : mix(1, byText ? terms.fingerprint(term) : term);
        }
        for (const Triple& triple : triples)
            (isBlank[triple.subject] || isBlank[triple.object] ? open : ground).push_back(triple);
        std::vector<Hash> next = hashes;
        for (int round = 0; round < 6; ++round) {
            for (const Triple& triple : open) {
                const Hash hash = hashOf(triple);
                if (isBlank[triple.subject])
                    next[triple.subject] += hash;
                if (isBlank[triple.object])
                    next[triple.object] += mix(hash, 2);
            }
            hashes = next;
        }
    }

    Hash hashOf(const Triple& triple) const
    {
        return mix(mix(hashes[triple.subject], hashes[triple.predicate]), hashes[triple.object]);
    }
};

/// A graph as its ground triples, and the groups of triples that blank nodes connect.
class Molecules {
public:
    Molecules(const Terms& terms, const std::vector<Triple>& triples)
        : m_refined(terms, triples, false), m_leaders(m_refined.hashes.size())
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
        for (const Triple& triple : m_refined.open) {
            if (m_refined.isBlank[triple.subject] && m_refined.isBlank[triple.object])
                m_leaders[leaderOf(triple.subject)] = leaderOf(triple.object);
        }
        std::vector<Hash> sums(m_leaders.size());
        for (const Triple& triple : m_refined.open)
            sums[leaderOf(triple)] += m_refined.hashOf(triple);
        for (TermId leader = 0; leader < sums.size(); ++leader) {
            if (sums[leader] != 0)
                m_groups.emplace_back(sums[leader], leader);
        }
        std::ranges::sort(m_groups);
    }

    /// The triples that `other` has no counterpart for.
    std::vector<Triple> missingFrom(const Molecules& other)
    {
        std::vector<Group> unmatched;
        std::ranges::set_difference(m_groups, other.m_groups, std::back_inserter(unmatched), {}, &Group::first,
                                    &Group::first);
        std::vector<bool> isUnmatched(m_leaders.size());
        for (const Group& group : unmatched)
            isUnmatched[group.second] = true;
        std::vector<Triple> open;
        std::ranges::copy_if(m_refined.open, std::back_inserter(open),
                             [&](const Triple& t) { return isUnmatched[leaderOf(t)]; });
        return united(without(m_refined.ground, other.m_refined.ground), open);
    }

private:
    using Group = std::pair<Hash, TermId>;

    TermId leaderOf(TermId node)
    {
        while (m_leaders[node] != node)
            node = m_leaders[node] = m_leaders[m_leaders[node]];
        return node;
    }

    TermId leaderOf(const Triple& triple)
    {
        return leaderOf(m_refined.isBlank[triple.subject] ? triple.subject : triple.object);
    }

    Refined m_refined;
    std::vector<TermId> m_leaders;
    std::vector<Group> m_groups;
};

} // namespace

std::vector<std::uint64_t> structureHashes(const Terms& terms, const std::vector<Triple>& triples)
{
    return Refined(terms, triples, true).hashes;
}

ChangeSet differenceUpToBlanks(const Terms& terms, const std::vector<Triple>& before, const std::vector<Triple>& after)
{
    std::array<std::optional<Molecules>, 2> sides;
    parallelFor(2, [&](std::size_t side) { sides[side].emplace(terms, side == 0 ? before : after); });
    return {sides[1]->missingFrom(*sides[0]), sides[0]->missingFrom(*sides[1])};
}

} // namespace axiomat
