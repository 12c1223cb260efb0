#pragma once

#include "model/owl/expression.h"
#include "model/rdf/changeset.h"

#include <random>

namespace axiomat::test {

/// Seeded random input for property tests.
class Generator {
public:
    Generator(Terms& terms, unsigned seed) : m_terms(terms), m_random(seed) {}

    std::size_t below(std::size_t limit) { return m_random() % limit; }
    /// Awkward text, but none that XML forbids.
    TermId literal();
    /// Any RDF: shared and cyclic blank nodes, whole and broken lists.
    std::vector<Triple> triples(std::size_t count);

    /// Any construct that fits, over a few entities of each kind.
    Expression expression(Sort sort, int depth = 0);
    Axiom axiom(Construct construct);
    /// The declarations of all entities that the others use.
    std::vector<Axiom> declarations();

private:
    Expression entity(Construct kind, std::size_t number);
    Expression compound(Construct construct, int depth);
    std::vector<Expression> annotations(int depth);

    Terms& m_terms;
    std::mt19937 m_random;
};

/// Every construct that is an axiom.
std::vector<Construct> axiomConstructs();

} // namespace axiomat::test
