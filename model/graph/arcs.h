#pragma once

#include "model/graph/graphlayout.h"

namespace axiomat {

/// Lays equivalence, disjointness, relations and the links that close a cycle over a finished layout, and moves
/// nothing. Classes that are pairwise disjoint become a group instead of many arcs.
void addArcs(GraphLayout& layout, std::vector<int> cycleLinks);

} // namespace axiomat
