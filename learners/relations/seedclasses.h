#pragma once

#include "learners/corpus/corpus.h"
#include "model/review/proposal.h"

namespace axiomat::relations {

/// The ontology with a class for each of the corpus's best key phrases, as in phase II of Wong et al.
OntologyPtr withSeedClasses(const Ontology& ontology, const Corpus& corpus, const Progress& progress);

/// Adds the axioms that declare and label the proposal's two classes, as `seeded` has them.
void declareClasses(Proposal& proposal, const Ontology& seeded);

} // namespace axiomat::relations
