#pragma once

#include "model/graph/graphlayout.h"

namespace axiomat {

/// Sets the members of each pack in columns, within a rectangle at the origin. The packs, one above the other and
/// beside a tree of this size, then make a figure about the shape of a page lying on its side.
void arrangePacks(GraphLayout& layout, QSizeF tree);

/// Moves each pack from the last column back along its route, to the first column where it is in
/// nobody's way. For one or two columns it is not worth leaving the line of the others.
void drawPacksNear(GraphLayout& layout);

} // namespace axiomat
