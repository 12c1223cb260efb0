#pragma once

#include "model/graph/graphlayout.h"

namespace axiomat {

/// Sets the members of each pack in columns, within a rectangle at the origin. The packs, one above the other and
/// beside a tree of this size, then make a figure about the shape of a page lying on its side.
void arrangePacks(GraphLayout& layout, QSizeF tree);

} // namespace axiomat
