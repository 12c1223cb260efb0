#pragma once

#include "learners/mapping/recommended/namecomparer.h"

namespace axiomat::matching {

/// For each source entity, the ten target entities of its kind that have most of its rare words, or words like them.
/// It goes through an index, so its cost follows the words that are shared and not the number of pairs.
std::vector<std::vector<Index>> candidatesByWords(const Entities& source, const Entities& target,
                                                  const Lexicon& lexicon, const Progress& progress);

} // namespace axiomat::matching
