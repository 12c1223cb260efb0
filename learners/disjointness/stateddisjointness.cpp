#include "learners/disjointness/stateddisjointness.h"

#include <algorithm>
#include <map>
#include <set>

namespace axiomat {

namespace {

/// Lists of mutually disjoint classes; noTerm holds the place of an anonymous one.
std::vector<std::vector<TermId>> disjointLists(std::span<const StatedAxiom* const> premises)
{
    std::vector<std::vector<TermId>> lists;
    const auto addComplements = [&](const Expression& sub, const Expression& super) {
        forEachConjunct(super, [&](const Expression& conjunct) {
            if (conjunct.is(Construct::ObjectComplementOf))
                lists.push_back({sub.term, conjunct[0].term});
            else if (conjunct.term == "owl:Nothing"_term)
                lists.push_back({sub.term, sub.term});
        });
    };
    for (const StatedAxiom* premise : premises) {
        const Axiom& axiom = premise->axiom;
        if (axiom.is(Construct::DisjointClasses) || axiom.is(Construct::DisjointUnion)) {
            lists.emplace_back();
            for (const Expression& operand :
                 std::span(axiom.operands).subspan(axiom.is(Construct::DisjointUnion) ? 1 : 0))
                lists.back().push_back(operand.term);
        } else if (axiom.is(Construct::SubClassOf)) {
            addComplements(axiom[0], axiom[1]);
        } else if (axiom.is(Construct::EquivalentClasses)) {
            addComplements(axiom[0], axiom[1]);
            addComplements(axiom[1], axiom[0]);
        }
    }
    return lists;
}

} // namespace

StatedDisjointness::StatedDisjointness(const Taxonomy& taxonomy, std::span<const StatedAxiom* const> premises)
    : m_taxonomy(taxonomy), m_seatsOf(taxonomy.size())
{
    std::vector<Seats> own(taxonomy.size());
    const auto lists = disjointLists(premises);
    for (std::uint32_t list = 0; list < lists.size(); ++list) {
        for (std::uint32_t position = 0; position < lists[list].size(); ++position) {
            if (const auto node = taxonomy.nodeOf(lists[list][position]))
                own[*node].push_back({list, position});
        }
    }
    for (Node node = taxonomy.size(); node-- > 0;) {
        std::set<std::size_t> inherited;
        for (const Node parent : taxonomy.parents(node))
            inherited.insert(m_seatsOf[parent]);
        inherited.erase(0);
        Seats seats = std::move(own[node]);
        if (seats.empty() && inherited.size() <= 1) {
            m_seatsOf[node] = inherited.empty() ? 0 : *inherited.begin();
            continue;
        }
        for (const std::size_t index : inherited)
            seats.insert(seats.end(), m_seats[index].begin(), m_seats[index].end());
        std::sort(seats.begin(), seats.end());
        seats.erase(std::unique(seats.begin(), seats.end()), seats.end());
        m_seatsOf[node] = m_seats.size();
        m_seats.push_back(std::move(seats));
    }
    for (const Seats& seats : m_seats)
        m_unsatisfiable.push_back(std::ranges::adjacent_find(seats, {}, &Seat::list) != seats.end());
}

bool StatedDisjointness::clash(const Seats& left, const Seats& right)
{
    for (auto one = left.begin(), other = right.begin(); one != left.end() && other != right.end();) {
        if (one->list == other->list && one->position != other->position)
            return true;
        ++(one->list < other->list ? one : other);
    }
    return false;
}

bool StatedDisjointness::entails(Node left, Node right) const
{
    return m_unsatisfiable[m_seatsOf[left]] || m_unsatisfiable[m_seatsOf[right]] ||
           clash(m_seats[m_seatsOf[left]], m_seats[m_seatsOf[right]]);
}

qint64 StatedDisjointness::countEntailedBelow(Node left, Node right, std::span<const int> weights,
                                              const Progress& progress) const
{
    struct Side {
        qint64 all = 0;
        qint64 satisfiable = 0;
        std::map<std::size_t, qint64> classesBySeats;
        std::set<std::uint32_t> lists;
    };
    const auto sideBelow = [&](Node top) {
        Side side;
        for (const Taxonomy::Range& range : m_taxonomy.below(top)) {
            for (Node node = range.first; node < range.end; ++node) {
                side.all += weights[node];
                if (!m_unsatisfiable[m_seatsOf[node]])
                    side.classesBySeats[m_seatsOf[node]] += weights[node];
            }
        }
        for (const auto& [index, classes] : side.classesBySeats) {
            side.satisfiable += classes;
            for (const Seat& seat : m_seats[index])
                side.lists.insert(seat.list);
        }
        return side;
    };
    // Only lists that reach both sides matter, which leaves few kinds of class to compare.
    const auto kindsOf = [&](const Side& side, const Side& opposite) {
        std::map<Seats, qint64> kinds;
        for (const auto& [index, classes] : side.classesBySeats) {
            Seats seats = m_seats[index];
            std::erase_if(seats, [&](const Seat& seat) { return !opposite.lists.contains(seat.list); });
            kinds[seats] += classes;
        }
        return kinds;
    };
    if (m_seats.size() == 1)
        return 0;
    const Side one = sideBelow(left);
    const Side other = sideBelow(right);
    qint64 count = one.all * other.all - one.satisfiable * other.satisfiable;
    const auto otherKinds = kindsOf(other, one);
    for (const auto& [seats, classes] : kindsOf(one, other)) {
        progress.checkStop();
        for (const auto& [otherSeats, otherClasses] : otherKinds)
            count += clash(seats, otherSeats) ? classes * otherClasses : 0;
    }
    return count;
}

} // namespace axiomat
