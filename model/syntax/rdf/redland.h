#pragma once

#include "model/syntax/format.h"
#include "model/syntax/rdf/masks.h"

namespace axiomat {

/// Streams a piece through Redland's parser of that name, such as "rdfxml", touching neither network nor other files.
/// Several threads may call it at once. Throws Error for the first error that the parser logs.
Parsed parseWithRedland(const char* parserName, const Piece& piece, const Masks& masks, Terms& terms);

} // namespace axiomat
