#pragma once

#include "model/review/proposal.h"

namespace axiomat {

/// The low odds that every proposal of a learner starts from. They count in the sum, but are no objection to this one.
inline bool isLowStart(const Evidence& reason)
{
    return reason.feature == "prior" && reason.contribution < 0;
}

} // namespace axiomat
