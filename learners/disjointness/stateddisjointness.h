#pragma once

#include "model/reasoning/taxonomy.h"

namespace axiomat {

/// The disjointness that an ontology states, pushed down a taxonomy and indexed for many questions. An axiom on n
/// classes takes n entries, not n².
class StatedDisjointness {
public:
    using Node = Taxonomy::Node;

    StatedDisjointness(const Taxonomy& taxonomy, std::span<const StatedAxiom* const> premises);

    bool entails(Node left, Node right) const;
    /// How many pairs of one class below `left` and one below `right` are entailed, if node n has `weights[n]` classes.
    qint64 countEntailedBelow(Node left, Node right, std::span<const int> weights, const Progress& progress) const;

private:
    /// A position in a list of mutually disjoint classes.
    struct Seat {
        std::uint32_t list;
        std::uint32_t position;
        auto operator<=>(const Seat&) const = default;
    };
    /// Sorted; those of a class and of all above it.
    using Seats = std::vector<Seat>;
    static bool clash(const Seats& left, const Seats& right);

    const Taxonomy& m_taxonomy;
    std::vector<Seats> m_seats{1};      ///< shared by the nodes that add none of their own
    std::vector<std::size_t> m_seatsOf; ///< by node
    std::vector<bool> m_unsatisfiable;  ///< by index into m_seats
};

/// Calls `visit` with the expression or, if it is an intersection, with each of its conjuncts.
template <typename Visit>
void forEachConjunct(const Expression& expression, const Visit& visit)
{
    if (!expression.is(Construct::ObjectIntersectionOf))
        return visit(expression);
    for (const Expression& operand : expression.operands)
        forEachConjunct(operand, visit);
}

} // namespace axiomat
