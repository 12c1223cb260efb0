#pragma once

#include "learners/taxonomy/paper/hits.h"
#include "learners/taxonomy/paper/restrictions.h"

namespace axiomat {

/// Exact counts from the index of a corpus, which is asked once for each term. Singular and plural count alike.
std::unique_ptr<HitSource> localHits(const TermSet& terms, CorpusPtr corpus, const Restrictions& restrictions,
                                     const Progress& progress);

} // namespace axiomat
