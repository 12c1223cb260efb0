#pragma once

// What a saturation says, in terms of the ontology.

#include "model/reasoning/calculus/saturation.h"
#include "model/reasoning/findings.h"
#include "model/reasoning/taxonomy.h"

namespace axiomat {

/// Without gaps. With `before`, only what is new since that saturation, of which this one is an extension.
Findings faultsIn(const calculus::Saturation& saturation, const calculus::Saturation* before, const Terms& terms);

/// The satisfiable classes that are equivalent now and were not `before`, each paired with the first by IRI.
std::vector<std::pair<TermId, TermId>> newlyEquivalent(const calculus::Saturation& saturation,
                                                       const calculus::Saturation& before, const Terms& terms);

std::vector<Taxonomy::Edge> directSubsumptions(const calculus::Saturation& saturation, const Progress& progress);

} // namespace axiomat
