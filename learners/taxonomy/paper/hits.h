#pragma once

#include "learners/taxonomy/method.h"

#include <array>

namespace axiomat {

/// How many documents answer each of the six queries on a pair: table 1 of Damaševičius 2009, in its order.
struct HitCounts {
    enum Query : std::uint8_t { Parent, Child, Both, Either, OnlyParent, OnlyChild };
    static constexpr std::size_t queryCount = 6;

    /// Where counts are exact, three of them give the others.
    static HitCounts exact(qint64 parent, qint64 child, qint64 both)
    {
        return {{parent, child, both, parent + child - both, parent - both, child - both}};
    }

    /// A term that was never found says nothing about the pair.
    bool isMissing() const { return hits[Parent] == 0 || hits[Child] == 0; }
    bool operator==(const HitCounts&) const = default;

    std::array<qint64, queryCount> hits{};
};

/// What answers the queries about some terms. Any threads may ask at once.
class HitSource {
public:
    struct Meeting {
        TermIndex parent;
        HitCounts counts;
    };

    virtual ~HitSource() = default;

    /// None if any pair can be counted at no cost. Else how many are worth their requests; it then knows only the
    /// pairs that were prepared, and meetingsOf() is no more than a hint at which those should be.
    virtual std::optional<qint64> pairBudget() const { return std::nullopt; }
    virtual void prepare(std::span<const IsAEdge> /*pairs*/, const Progress& /*progress*/) const {}
    /// Who counted, and when; empty for the user's own documents.
    virtual QString originOf(IsAEdge /*edge*/) const { return {}; }

    /// Of the term alone.
    virtual qint64 hitsOf(TermIndex term) const = 0;
    virtual HitCounts countsOf(IsAEdge edge) const = 0;
    /// The counts under each term that shares a document with the child. Those under the others follow from hitsOf().
    virtual std::vector<Meeting> meetingsOf(TermIndex child) const = 0;
    /// A few sentences with both terms.
    virtual std::vector<Passage> passagesOf(IsAEdge edge) const = 0;
};

} // namespace axiomat
