#pragma once

#include <string_view>

namespace axiomat {

/// Whether Turtle keeps to N-Triples: one triple a line, of absolute IRIs, labels and plain strings.
/// It leaves the spelling within those to the parser.
bool keepsToNTriples(std::string_view text);

} // namespace axiomat
