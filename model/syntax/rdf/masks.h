#pragma once

// Raptor 2.0.15 silently misreads some valid input: it cuts a literal at U+0000, removes "." and ".." from absolute
// IRIs, passes over empty segments of a base, adds "/" to an xml:base without a path, and drops the language and spaces
// of a property attribute. Such places are marked with Unicode noncharacters before it sees them, and the terms that
// come out are put right.

#include <string>
#include <vector>

namespace axiomat {

class Masks {
public:
    explicit Masks(std::string_view text) : m_text(text) {}

    /// Whether the text may have an IRI that needs iri(); quick.
    static bool hasDotSegment(std::string_view text);

    // The arguments are views into the text, given in its order.
    void control(std::string_view spelling, char character);
    void iri(std::string_view iri);
    void base(std::string_view iri);
    void xmlBase(std::string_view iri);
    void attributeLiteral(std::string_view value, std::string_view language);

    bool empty() const { return m_marks.empty(); }
    /// Throws Error if the text has these noncharacters itself.
    std::string applied() const;

private:
    struct Mark {
        std::string_view replaced;
        std::string by;
    };
    std::string_view m_text;
    std::vector<Mark> m_marks;
};

struct Unmasked {
    std::string text;
    std::string language;
};

Unmasked unmasked(std::string_view term);

} // namespace axiomat
