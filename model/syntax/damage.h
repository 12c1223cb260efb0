#pragma once

#include "model/base/error.h"
#include "model/syntax/syntax.h"

#include <optional>

namespace axiomat {

/// Throws Error if the bytes start as a ZIP archive, a PDF or the like.
void refuseOtherKindsOfFile(std::string_view bytes);

/// A parser's error, reworded if the text shows a likelier cause: a merge conflict, or an end that is missing.
Error explained(const Error& error, std::string_view text, Syntax syntax);

/// For a text that parses: a warning if it stops inside a line, and its syntax has no other way to show its end.
std::optional<Diagnostic> doubtAboutEnd(std::string_view text, Syntax syntax);

} // namespace axiomat
