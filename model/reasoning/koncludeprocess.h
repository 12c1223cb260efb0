#pragma once

// Konclude's own answers. Each call runs one process, which never outlives it. All throw Cancelled, and Error if
// Konclude is missing, fails or is not done by the deadline.

#include "model/reasoning/koncludeinput.h"
#include "model/reasoning/taxonomy.h"

#include <QDeadlineTimer>

namespace axiomat {

struct Classification {
    bool isConsistent = true;
    std::vector<TermId> unsatisfiable;
    std::vector<Taxonomy::Edge> hierarchy; ///< as Reasoner::hierarchy() has it
    std::map<Construct, int> gaps;
};

/// Adds an edge from each of some equivalent classes to each of some others, but none from a class to itself.
void linkGroups(std::span<const TermId> lower, std::span<const TermId> upper, std::vector<Taxonomy::Edge>& edges);

Classification classifyWithKonclude(const KoncludeInput& input, QDeadlineTimer deadline, const Progress& progress);

bool isConsistentToKonclude(const KoncludeInput& input, QDeadlineTimer deadline, const Progress& progress);

} // namespace axiomat
