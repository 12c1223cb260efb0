#pragma once

#include "model/syntax/format.h"
#include "model/syntax/rdf/masks.h"

namespace axiomat {

/// Finds the statements of Turtle or N-Triples. Throws Error for nesting past the limit, and for an escape that names
/// no character, which Redland would let through.
Outline outlineTurtle(std::string_view text);

Masks masksForTurtle(std::string_view text);

} // namespace axiomat
