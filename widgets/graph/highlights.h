#pragma once

#include "model/graph/graphlayout.h"

class QPainter;
class QPalette;

namespace axiomat {

/// What the screen adds to a figure, and an export does not.
struct Highlights {
    int box = -1;
    int link = -1;
    bool allProposals = false; ///< instead of the box and link
    int threshold = 0;
    QString sought;
};

void paintHighlights(QPainter& painter, const GraphLayout& layout, const Highlights& wanted, const QPalette& palette);

} // namespace axiomat
