#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// Whether a subclass or disjointness axiom between named classes follows from the asserted hierarchy and
/// disjointness alone. Sound, not complete; its cost follows the number of ancestors.
bool isToldEntailed(const Ontology& ontology, const Axiom& axiom);

} // namespace axiomat
