#pragma once

#include "model/syntax/format.h"
#include "model/syntax/rdf/masks.h"

namespace axiomat {

/// Finds the statements of Turtle or N-Triples. Throws Error for nesting past the limit, and for an escape that names
/// no character, which Redland would let through.
Outline outlineTurtle(std::string_view text);

/// With ';', each verb of a statement with its objects; with ',', the objects of its only verb. None if the subject is
/// in brackets.
std::vector<Span> partsOfTurtle(std::string_view statement, char separator);

Masks masksForTurtle(std::string_view text);

} // namespace axiomat
