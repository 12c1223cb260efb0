#pragma once

#include "learners/core/parameter.h"
#include "learners/corpus/corpus.h"
#include "learners/taxonomy/method.h"

namespace axiomat {

/// The four restrictions of the queries, and the two settings of the support vector machine.
std::vector<Parameter> paperParameters();

/// The method of Damaševičius 2009: a support vector machine over ratios of hit counts. Of the arguments it reads
/// paperParameters() and the seed. It needs training pairs, and throws Error without a corpus.
/// A pair with a term that was never found gets the confidence 0, and such a term is in no candidate.
std::unique_ptr<IsAMethod> paperMethod(const TermSet& terms, std::shared_ptr<const Corpus> corpus,
                                       const Arguments& arguments, const Progress& progress);

} // namespace axiomat
