#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// Takes statements out of the opened file by their heads, with their annotations and the blank nodes that nothing
/// else needs. A decision that loses its last axiom is taken back, so that no record says what the file does not.
ChangeSet withoutStatements(const Ontology& ontology, const std::vector<Triple>& heads);

/// The annotations of the axioms with these heads, set by set, less the records of decisions. No set is empty.
std::vector<std::vector<Expression>> authorsAnnotations(const Ontology& ontology, const std::vector<Triple>& heads);

} // namespace axiomat
