#pragma once

#include "learners/disjointness/features.h"
#include "learners/disjointness/model.h"
#include "model/review/proposal.h"

namespace axiomat {

/// Why the classifier rates an open pair as it does, strongest reason first. The contributions sum to the log-odds of
/// the confidence.
QList<Evidence> explainPair(PairFeatures& features, const PairClassifier& classifier, const Names& names,
                            ClassPair pair);

} // namespace axiomat
