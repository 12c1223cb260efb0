#pragma once

#include "model/reasoning/reasoner.h"
#include "model/review/proposal.h"

namespace axiomat {

/// For each list of axioms as a proposal has them, whether the logical ones are all entailed. In an inconsistent
/// ontology none counts as settled.
std::vector<bool> settledAmong(const Reasoner& reasoner, const std::vector<QStringList>& proposals,
                               const Progress& progress = {});

} // namespace axiomat
