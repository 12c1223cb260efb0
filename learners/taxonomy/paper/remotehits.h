#pragma once

#include "learners/core/sourceinput.h"
#include "learners/taxonomy/paper/hits.h"
#include "learners/taxonomy/paper/restrictions.h"

namespace axiomat {

/// Counts from a remote source, and from nowhere else. The corpus only tells which pairs are worth asking about, and
/// gives the sentences. The terms must outlive it.
std::unique_ptr<HitSource> remoteHits(const TermSet& terms, const CountingSource& counting, CorpusPtr corpus,
                                      const Restrictions& restrictions, const Progress& progress);

} // namespace axiomat
