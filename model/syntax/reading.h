#pragma once

#include "model/syntax/format.h"

namespace axiomat {

/// A document's text, and what is needed to read it.
struct Source {
    const Format& format;
    std::string_view text;
    std::string base;

    /// The line end of the first line.
    std::string_view newline() const;
};

/// Reads a document on all cores. The result does not depend on their number. Throws Error with the line.
Parsed readSource(const Source& source, Terms& terms, const Progress& progress, const QString& stage);

/// The triples of a document, by the statement that holds them.
struct Trace {
    Parsed parsed;
    /// Statement i holds the triples from starts[i] to starts[i + 1]. Those before come from the directives.
    std::vector<std::size_t> starts;
};

Trace traceSource(const Source& source, const Outline& outline, Terms& terms, const Progress& progress);

} // namespace axiomat
