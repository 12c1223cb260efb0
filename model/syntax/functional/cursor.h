#pragma once

#include "model/base/strings.h"
#include "model/rdf/prefixes.h"
#include "model/rdf/terms.h"

namespace axiomat {

/// Reads the tokens that functional and Manchester syntax share. Every read first passes white space and comments,
/// and throws Error with the line if it does not find what it wants.
class Cursor {
public:
    /// With `hasCrLf`, a line end inside a literal reads as "\n", so that a checkout on Windows means the same.
    Cursor(std::string_view text, Terms& terms, bool hasCrLf = false);

    /// rdf, rdfs, owl, xsd and xml are bound from the start.
    Prefixes prefixes;

    Terms& terms() const { return m_terms; }
    std::size_t offset() const { return m_at; }
    std::string_view rest() const { return m_text.substr(m_at); }
    void moveTo(std::size_t offset) { m_at = offset; }

    /// The next character, without taking it; '\0' at the end.
    char peek();
    bool accept(char wanted);
    void expect(char wanted);
    void expectEnd();
    /// The characters up to white space or punctuation; may be empty.
    std::string_view word();
    std::string_view peekWord();

    /// The text between angle brackets.
    std::string_view fullIri();
    /// A full IRI, a prefixed name, or the blank node of a "_:" label.
    TermId resource();
    /// The term that a word with a colon stands for.
    TermId expand(std::string_view prefixedName);
    /// The text of a quoted string, valid until the next one is read.
    std::string_view quoted();
    /// A quoted string with its language or datatype.
    TermId literal();

    [[noreturn]] void fail(const QString& cause) const;
    /// Says what was wanted, and what stands there.
    [[noreturn]] void failExpecting(const QString& wanted);

private:
    std::string_view m_text;
    std::size_t m_at = 0;
    Terms& m_terms;
    bool m_hasCrLf;
    std::string m_iri;
    std::string m_unescaped;
};

} // namespace axiomat
