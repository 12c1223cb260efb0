#pragma once

#include "model/syntax/functional/cursor.h"

#include <optional>

namespace axiomat::manchester {

/// Where the OWL API puts a variable that is written as `?x`.
constexpr std::string_view variableNamespace = "urn:swrl:var#";
constexpr std::string_view builtInNamespace = "http://www.w3.org/2003/11/swrlb#";

/// The name that comes next, as written: <full IRI>, 'quoted name' or a word. Empty before punctuation.
std::string_view peekName(Cursor& cursor);
/// Takes it. Throws Error, saying what is `wanted`, before punctuation or a keyword.
std::string_view takeName(Cursor& cursor, const QString& wanted);
bool acceptWord(Cursor& cursor, std::string_view word);
/// Reads what follows "Prefix:" into the cursor's prefixes.
void parsePrefix(Cursor& cursor);

/// A name without its single quotation marks and their escapes.
std::string unquoted(std::string_view name);
/// None if its prefix, or for a simple name the default prefix, is not bound.
std::optional<std::string> iriOf(std::string_view name, const Prefixes& prefixes);
/// The IRI of one of SWRL's own built-ins, which need no prefix and no binding of "swrlb:".
std::optional<std::string> standardBuiltIn(std::string_view name);

} // namespace axiomat::manchester
