#pragma once

#include "model/syntax/format.h"

namespace axiomat::manchester {

/// Throws Error with the line.
Parsed parseFrames(const Piece& piece, Terms& terms);

} // namespace axiomat::manchester
