#pragma once

#include "model/syntax/patch.h"

#include <optional>

namespace axiomat {

/// A statement changed to say what the statements `rewritten` say. The properties that stay keep their text, order and
/// comments, and a changed one keeps its place. None if the syntax or the layout does not allow for that.
/// `comments` are those in the statement, by their offsets in it.
std::optional<std::string> amendedStatement(const Site& site, std::string_view statement,
                                            const std::vector<Span>& comments, std::string_view rewritten);

} // namespace axiomat
