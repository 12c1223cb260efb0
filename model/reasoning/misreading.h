#pragma once

#include "model/owl/ontology.h"

#include <span>

namespace axiomat {

// A property that is undeclared, of two kinds or given the wrong kind of value parts its axioms from its values: the
// values are read as annotations, or as those of another property. No reasoner then sees all that the author meant.

/// How many values are read as annotations of an object or data property, how many properties are both of these, how
/// many values are ill-typed, and how many groups lack the type that says what they mean.
int countMisreadings(const Graph& graph, std::span<const StatedAxiom> axioms);

/// Whether that count may change as this axiom of the graph comes or goes.
bool mayChangeMisreadings(const Graph& graph, const Axiom& axiom);

} // namespace axiomat
