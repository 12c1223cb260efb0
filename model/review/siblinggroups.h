#pragma once

#include "model/review/proposal.h"

#include <span>

namespace axiomat {

/// Whether the axiom makes exactly two named classes disjoint.
bool isNamedDisjointPair(const Axiom& axiom);

/// The parents under which a class has siblings: its asserted ones, or else owl:Thing.
std::vector<TermId> familiesOf(const Ontology& ontology, TermId cls);

/// The groups of three or more siblings of which every pair is among the proposed disjointness axioms. Accepted in one
/// call, each becomes one axiom. Members are sorted by IRI, and no pair is in two groups.
std::vector<std::vector<TermId>> siblingGroupsIn(const Ontology& ontology, std::span<const Proposal> proposals);

} // namespace axiomat
