#pragma once

#include "model/syntax/reading.h"

#include <span>

namespace axiomat {

/// An offset in a document, at which text is read and written with the directives that are in force there.
class Site {
public:
    Site(const Source& source, const Outline& outline, std::size_t offset);

    const Format& format() const { return m_source.format; }
    Fragment fragment(const Graph& graph, std::vector<Triple> triples = {}, std::string labelPrefix = {}) const;
    /// Statements with the document's line ends, without white space around them.
    std::string write(const Graph& graph, std::vector<Triple> triples, std::string labelPrefix = {}) const;
    /// The same for what a format has written.
    std::string fitted(std::string_view written) const;
    /// In the order of the text. Throws Error.
    std::vector<Triple> read(std::string_view statements, Terms& terms) const;
    std::vector<std::string> split(std::string_view statements) const;
    /// What stands between two statements that are written here.
    const std::string& lineBreak() const { return m_lineBreak; }

private:
    std::string documentOf(std::string_view statements) const;

    const Source& m_source;
    const Outline& m_outline;
    std::string m_prologue;
    Prefixes m_prefixes;
    std::string m_lineBreak;
};

/// Copies a document from front to back, changing what it is told to on the way.
class Patch {
public:
    Patch(const Source& source, const Outline& outline);

    /// The comments inside the span move above the text. Without either, its lines go.
    void replace(const Span& span, std::string_view text);
    /// For a text that has kept the comments.
    void overwrite(const Span& span, std::string_view text);
    /// Starts a new line after an offset.
    void insertAfter(std::size_t offset, std::string_view text);
    /// Whole lines, after an empty one, at the end.
    void addBlock(std::string_view lines);
    /// Where addBlock() writes.
    std::size_t blockOffset() const;
    QByteArray finish();

private:
    void skip(const Span& span);
    Span withOwnLines(const Span& statement) const;

    const Source& m_source;
    std::string_view m_text;
    const Outline& m_outline;
    QByteArray m_out;
    std::size_t m_copied = 0;
};

std::span<const Span> commentsIn(const Outline& outline, const Span& span);

} // namespace axiomat
