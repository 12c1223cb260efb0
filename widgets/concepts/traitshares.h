#pragma once

#include "model/review/proposal.h"

namespace axiomat {

/// A run file has a concept's chart as measures. They are no figures to list or to sort by.
inline bool isTraitShare(const Measure& measure)
{
    return measure.id.startsWith("trait-");
}

} // namespace axiomat
