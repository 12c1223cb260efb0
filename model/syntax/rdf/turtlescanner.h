#pragma once

#include "model/syntax/format.h"

namespace axiomat {

/// Finds the statements of Turtle or N-Triples. Throws Error for nesting past the limit, and for what Redland would
/// silently misread.
Outline outlineTurtle(std::string_view text);

} // namespace axiomat
