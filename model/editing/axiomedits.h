#pragma once

// Edits of single axioms. An axiom is meant whatever its annotations. All throw Error for what cannot be done.

#include "model/owl/ontology.h"

namespace axiomat {

ChangeSet addAxiom(const Ontology& ontology, const Axiom& axiom);
ChangeSet removeAxiom(const Ontology& ontology, const Axiom& axiom);
/// The new axiom gets the annotations of the old one, but not the record of a decision, which was on another axiom.
ChangeSet replaceAxiom(const Ontology& ontology, const Axiom& old, const Axiom& revised);

/// Puts `revised` in the place of the statements with these heads, unless the ontology states it already.
ChangeSet restated(const Ontology& ontology, const std::vector<Triple>& heads, const Axiom& revised);

} // namespace axiomat
