#pragma once

#include "model/owl/expression.h"
#include "model/rdf/changeset.h"

#include <span>

namespace axiomat {

/// Turns OWL 2 structure into triples, with new blank nodes. The one mapping that every OWL syntax and edit uses.
class AxiomWriter {
public:
    AxiomWriter(Terms& terms, std::vector<Triple>& out) : m_terms(terms), m_out(out) {}

    void add(const Axiom& axiom);
    /// States annotations directly on a node, as those of an ontology are.
    void annotate(TermId subject, const std::vector<Expression>& annotations);

private:
    void addAssertion(const Axiom& axiom);
    void addNode(const Axiom& axiom, TermId type, std::initializer_list<std::pair<TermId, TermId>> properties);
    void state(const Triple& triple, const std::vector<Expression>& annotations, TermId reificationType);
    TermId node(const Expression& expression);
    TermId restriction(const Expression& expression);
    TermId atom(const Expression& expression);
    TermId list(std::span<const Expression> items, TermId cellType = noTerm);
    TermId blank(TermId type);

    Terms& m_terms;
    std::vector<Triple>& m_out;
};

} // namespace axiomat
