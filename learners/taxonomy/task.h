#pragma once

#include "learners/core/learner.h"
#include "learners/taxonomy/termtable.h"

#include <set>

namespace axiomat {

/// What one run is to do, as the ontology and the arguments say.
struct TaxonomyTask {
    TermTable table;
    /// For the terms that may be part of the taxonomy. Those after them in `table` only occur in training pairs.
    std::vector<ClassOrTerm> members;
    std::vector<TermIndex> children; ///< those to find parents for
    bool hasGivenTerms = false;
    std::set<IsAEdge> decidedByName; ///< those decided while an end was a term, whatever IRI that has got since
    std::vector<Diagnostic> diagnostics;
};

/// The terms to place, typed and listed. Throws Error.
QStringList givenTerms(const Arguments& arguments);

/// Throws Error or Cancelled.
TaxonomyTask taskOf(const Reasoner& reasoner, ClassNaming& naming, const Arguments& arguments,
                    const RunContext& context);

} // namespace axiomat
