#pragma once

#include "model/graph/graphlayout.h"

namespace axiomat {

/// The box that an arrow key leads to: left to the parent, right to a child, and within a pack or up and down to the
/// nearest. -1 if there is none.
int neighbourOf(const GraphLayout& layout, int box, QPoint direction);

/// The links of a box that reach a confidence: first those to parents, the most confident proposal ahead, then arcs.
std::vector<int> linksAt(const GraphLayout& layout, int box, int percent);

/// The link of `layout` that stands for a link of another network; -1 if none is in sight.
int counterpartOf(const GraphLayout& layout, const ClassNetwork& other, int link);

} // namespace axiomat
