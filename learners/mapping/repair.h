#pragma once

#include "learners/mapping/method.h"

namespace axiomat {

/// Keeps each match in turn unless, read as an OWL axiom together with the accepted ones and those kept before it, it
/// would empty a class or property that was not empty. It follows both hierarchies, their disjointness, domains, ranges
/// and existential restrictions. So what it drops is truly in conflict, but conflicts that take more logic (universal
/// restrictions, upper bounds, datatypes, classifying under a definition) pass. Close matches are always kept.
/// Any threads may call the filter, and calls do not affect each other. Both throw Cancelled.
CoherenceFilter coherenceFilter(const MappingTask& task, const Progress& progress);

} // namespace axiomat
