#pragma once

#include "model/owl/ontology.h"

#include <unordered_map>

namespace axiomat {

/// Finds the axioms that can matter to a conclusion: its ⊥-locality module (Cuenca Grau, Horrocks, Kazakov and Sattler,
/// "Modular Reuse of Ontologies", 2008). Whatever all the axioms entail about its entities, the module does too.
class Relevance {
public:
    explicit Relevance(std::vector<const StatedAxiom*> axioms);

    /// The nearest to the conclusion come first.
    std::vector<const StatedAxiom*> moduleFor(const Axiom& conclusion) const;

private:
    std::vector<const StatedAxiom*> m_axioms;
    std::unordered_map<TermId, std::vector<std::size_t>> m_mentioning;
    std::vector<std::size_t> m_alwaysRelevant;
};

} // namespace axiomat
