#pragma once

#include "model/reasoning/reasoner.h"

namespace axiomat {

/// Members of a batch that do harm together, while no fewer of them do.
struct Conflict {
    std::vector<std::size_t> members; ///< positions in the batch, ascending
    Consequences consequences;
};

/// Checks a batch as a whole; each member is a list of axioms. The members that are in no conflict do no harm together.
std::vector<Conflict> conflictsIn(const Reasoner& reasoner, const std::vector<std::vector<Axiom>>& batch,
                                  const Progress& progress = {});

} // namespace axiomat
