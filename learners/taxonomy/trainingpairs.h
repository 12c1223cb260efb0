#pragma once

#include "learners/core/pairtable.h"
#include "learners/core/parameter.h"
#include "model/reasoning/reasoner.h"

namespace axiomat {

class Corpus;

/// The headings of a table of is-a pairs.
QStringList isAColumns();

/// A seeded sample of the direct edges between classes in use, by IRI, and for each the same child under a parent that
/// is not above it. With a corpus, only of the classes that it mentions, since the others have no hits to learn from.
PairTable balancedPairs(const Reasoner& reasoner, const Corpus* corpus, qint64 seed, const Progress& progress);

/// Those of the table `train`; else, for the paper's method, which cannot do without, balancedPairs(); else none.
/// `reasoner` is called only if it is needed. Throws Error if there are too few.
PairTable trainingPairsOf(const Arguments& arguments, const std::function<ReasonerPtr()>& reasoner,
                          const Corpus* corpus, const Progress& progress);

} // namespace axiomat
