#pragma once

#include "model/review/proposal.h"

namespace axiomat {

/// Throws Error if the proposal names a class that the ontology lacks, or gives a term the IRI of another class.
void checkApplicable(const Ontology& ontology, const Proposal& proposal);

} // namespace axiomat
