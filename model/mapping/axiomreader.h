#pragma once

#include "model/mapping/expressionreader.h"

#include <span>

namespace axiomat {

/// Reads axioms out of a graph. Each axiom has one head: the triple that states it, or the type triple of the blank
/// node that stands for it. One reader serves one thread.
class AxiomReader {
public:
    explicit AxiomReader(const Graph& graph) : m_graph(graph), m_terms(graph.terms()), m_parts(graph) {}

    /// The axiom that a triple heads, without annotations; none if the triple is a mere part, or is not OWL.
    std::optional<Axiom> bareAxiom(const Triple& head);
    /// That axiom, once for each set of annotations that it has.
    std::vector<Axiom> axioms(const Triple& head);
    /// The annotations stated directly on a node, such as an ontology header or an owl:Axiom.
    std::vector<Expression> annotationsOn(TermId node, int depth = 0);

    /// The triples behind the answers since bareAxiom() or axioms() was last called.
    std::span<const Triple> usedTriples() { return m_parts.used(); }
    /// Whether the last triple asked about starts an axiom that its other triples fail to complete.
    bool wasMalformed() const { return m_wasMalformed; }

private:
    std::optional<Axiom> interpret(const Triple& triple);
    std::optional<Axiom> interpretType(const Triple& triple);
    std::optional<Axiom> interpretGroup(TermId node, TermId type);
    std::optional<Axiom> interpretLink(const Triple& triple);
    Axiom interpretAssertion(const Triple& triple);
    Axiom interpretKey(const Triple& triple);
    Axiom build(Construct construct, std::initializer_list<TermId> nodes);
    bool isAnonymousIndividual(TermId node) const;
    void useReification(TermId node, TermId type);

    const Graph& m_graph;
    const Terms& m_terms;
    ExpressionReader m_parts;
    bool m_wasMalformed = false;
};

/// The triple that an owl:Axiom or owl:Annotation node is about; its terms are noTerm where the node lacks them.
Triple annotatedTriple(const Graph& graph, TermId node);
/// The nodes that are about a triple.
std::vector<TermId> reificationsOf(const Graph& graph, const Triple& triple);

} // namespace axiomat
