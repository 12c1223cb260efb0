#pragma once

#include "learners/taxonomy/recommended/ranking.h"

namespace axiomat::isa {

/// Sets the proposal's confidence, its passages and its evidence, strongest reason first, whose contributions sum to
/// the log-odds. The parent must be among the child's options.
void explainEdge(const Clues& clues, const Ranking& ranking, IsAEdge edge, Proposal& proposal);

} // namespace axiomat::isa
