#pragma once

#include "model/syntax/format.h"

namespace axiomat {

constexpr std::string_view owlNamespace = knownNamespaces[2].iri;

/// The attribute that holds the first operand of a construct; empty if all its operands are elements.
std::string_view operandAttribute(Construct construct);

/// Throws Error with the line.
Parsed readOwlXml(const Piece& piece, Terms& terms);

} // namespace axiomat
