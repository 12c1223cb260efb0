#pragma once

#include "model/review/wholes.h"

namespace axiomat {

/// The logical axioms that make `cls` this concept. The first is the one that says most about it.
std::vector<Axiom> axiomsOfConcept(Terms& terms, TermId cls, const ConceptDraft& draft, WholeIris wholes);

} // namespace axiomat
