#pragma once

#include "model/base/collation.h"
#include "model/owl/names.h"

namespace axiomat {

/// Alphabetical by label, and by IRI where labels are the same.
std::vector<TermId> sortedByLabel(const Names& names, const Collation& collation, const std::vector<TermId>& terms,
                                  const Progress& progress = {});

/// The same in the order of the language that most of these labels are shown in.
std::vector<TermId> sortedByLabel(const Names& names, const std::vector<TermId>& terms);

/// Whether a change may alter what something is called.
bool touchesNames(const ChangeSet& change);

} // namespace axiomat
