#pragma once

#include "model/owl/expression.h"
#include "model/rdf/graph.h"

namespace axiomat {

/// Thrown inside the mapping when triples do not form what they start to describe.
struct Malformed {};

/// Reads the operands of axioms out of a graph, and notes which triples it used.
class ExpressionReader {
public:
    explicit ExpressionReader(const Graph& graph) : m_graph(graph), m_terms(graph.terms()) {}

    /// All of these throw Malformed.
    Expression read(TermId node, Sort sort);
    std::vector<Expression> readList(TermId head, Sort sort);
    /// The class that a node's own triples describe; OWL 1 defines named classes so.
    Expression readDescription(TermId node, Sort sort);
    std::vector<TermId> items(TermId head);
    /// The object of a triple that must be there.
    TermId take(TermId subject, TermId predicate);

    void use(const Triple& triple) { m_used.push_back(triple); }
    std::vector<Triple>& used() { return m_used; }
    /// Call before each axiom.
    void reset();

private:
    Expression readRestriction(TermId node);
    Expression readAtom(TermId node);
    Expression readCardinality(TermId literal) const;
    void useTypes(TermId node, std::initializer_list<TermId> types);

    const Graph& m_graph;
    const Terms& m_terms;
    std::vector<Triple> m_used;
    int m_depth = 0;
    std::size_t m_nodeCount = 0;
};

} // namespace axiomat
