#pragma once

#include "model/graph/drawing.h"

namespace axiomat {

class Banner;
class Document;

/// Asks where to write, then writes the figure in a job. The banner tells how it went.
void exportFigure(Document& document, Banner& banner, const GraphLayoutPtr& layout, DrawingStyle style);

} // namespace axiomat
