#pragma once

#include "learners/mapping/recommended/rating.h"

namespace axiomat::matching {

/// Strongest reason first. For an equivalence the contributions sum to the log-odds of the confidence.
QList<Evidence> evidenceFor(const Comparison& comparison, const Measurer& measurer, const ChoiceModel& model,
                            const RatedPair& match);

} // namespace axiomat::matching
