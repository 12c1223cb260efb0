#pragma once

#include <QString>
#include <string>
#include <vector>

namespace axiomat::obo {

struct Qualifier {
    std::string name;
    std::string value;
};

struct Xref {
    std::string id;
    std::string description;
};

/// One line, `tag: value {qualifiers} ! comment`. What the value consists of depends on the tag, so it is taken part
/// by part. Every read resolves escapes, and throws Error with the line if it does not find what it wants.
class Clause {
public:
    Clause(std::string_view text, qint64 line);

    std::string_view tag() const { return m_tag; }
    /// The next character, after white space; '\0' where the value ends.
    char peek();

    std::string id();
    /// The next word, if one comes before the list of xrefs or the end; else empty.
    std::string optionalId();
    bool boolean();
    std::string quoted();
    /// All that is left of the value.
    std::string text();
    Xref xref();
    /// A list in square brackets, if there is one. The qualifiers of its members join those of the clause.
    std::vector<Xref> xrefs();
    /// Comes last, and makes sure that nothing is left over.
    std::vector<Qualifier> qualifiers();

    [[noreturn]] void fail(const QString& cause) const;

private:
    template <typename IsEnd>
    std::string until(IsEnd isEnd);
    template <typename IsEnd>
    Xref xrefUntil(IsEnd isEnd);
    void skipSpace();
    bool accept(char wanted);
    bool endsValue(std::size_t at) const;
    void readQualifiers();
    [[noreturn]] void failExpecting(const QString& wanted) const;

    std::string_view m_tag;
    std::string_view m_rest;
    qint64 m_line;
    std::vector<Qualifier> m_qualifiers;
};

} // namespace axiomat::obo
