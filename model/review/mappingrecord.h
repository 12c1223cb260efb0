#pragma once

// What the record of a decision on a mapping has beyond the others; see record.h.

#include "model/review/decision.h"

namespace axiomat {

Axiom skosAxiom(Terms& terms, const Mapping& mapping);

/// The annotations that tell the relation and the other entity, whichever axiom carries them.
std::vector<Expression> annotationsOfMapping(Terms& terms, const Mapping& mapping);

/// Marks an accepted axiom if the other entity is in the ontology only for the sake of mappings.
void markIfBorrowed(const Ontology& ontology, const Mapping& mapping, Axiom& axiom);
/// The other entity of a record that is so marked; else noTerm.
TermId borrowedBy(const Graph& graph, TermId node);
/// The declaration and label of a borrowed entity, if nothing else mentions it once `leaving`, which is sorted, is
/// gone.
std::vector<Triple> remainsOf(const Graph& graph, TermId borrowed, const std::vector<Triple>& leaving);

/// What is stated in place of a mapping that was not accepted.
Axiom mentionOfMapping(Terms& terms, const Mapping& mapping, Verdict verdict);

/// The mapping that a record's node and the triple that it annotates describe, if they describe one.
std::optional<Mapping> mappingOfRecord(const Ontology& ontology, TermId node, const Triple& head);

} // namespace axiomat
