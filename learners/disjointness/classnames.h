#pragma once

#include "learners/disjointness/classfacts.h"

namespace axiomat {

/// The words of each node's name: of the English or untagged label, else of the local name.
std::vector<QStringList> englishNamesOf(const ClassFacts& facts);

} // namespace axiomat
