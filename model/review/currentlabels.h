#pragma once

#include "model/owl/names.h"
#include "model/review/proposal.h"

namespace axiomat {

/// Gives the classes at the ends of a proposal, and its other parents, the labels that they have now.
void takeCurrentLabels(Proposal& proposal, const Names& names);

} // namespace axiomat
