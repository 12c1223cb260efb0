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

Classification classifyWithKonclude(const KoncludeInput& input, QDeadlineTimer deadline, const Progress& progress);

bool isConsistentToKonclude(const KoncludeInput& input, QDeadlineTimer deadline, const Progress& progress);

} // namespace axiomat
