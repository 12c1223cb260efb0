#pragma once

#include "model/reasoning/calculus/concepts.h"

#include <optional>

namespace axiomat::calculus {

/// Adds the rules that follow from an axiom. A declaration only makes its class or individual known.
void addAxiom(Concepts& concepts, const Axiom& axiom);

/// An axiom is entailed if each `lower` is below its `upper`.
struct Question {
    std::vector<std::pair<ConceptId, ConceptId>> inclusions;
    bool isExact = true; ///< and only then
};

/// None for a kind of axiom that cannot be asked.
std::optional<Question> questionFor(Concepts& concepts, const Axiom& axiom);

} // namespace axiomat::calculus
