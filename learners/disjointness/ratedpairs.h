#pragma once

#include "learners/core/pairtable.h"
#include "learners/disjointness/classfacts.h"

namespace axiomat {

/// The headings of a table of class pairs.
QStringList classPairColumns();

/// The pair of each row. Throws Error with the line of an unknown class.
std::vector<ClassPair> resolvePairs(const ClassFacts& facts, const PairTable& table);

/// 1 if the ontology entails that the pair is disjoint, 0 if it shows an overlap, and none if it leaves that open.
std::optional<double> certainConfidence(const ClassFacts& facts, ClassPair pair);

} // namespace axiomat
