#pragma once

#include "model/reasoning/reasoner.h"
#include "model/review/proposal.h"

namespace axiomat {

/// For each proposal, whether all its axioms are entailed. In an inconsistent ontology none counts as settled.
std::vector<bool> settledAmong(const Reasoner& reasoner, std::span<const Proposal> proposals,
                               const Progress& progress = {});

} // namespace axiomat
