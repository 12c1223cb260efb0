#pragma once

#include "model/owl/names.h"
#include "model/review/proposal.h"

namespace axiomat {

/// Gives the ends of a proposal that are classes the labels that they have now.
void takeCurrentLabels(Proposal& proposal, const Names& names);

} // namespace axiomat
