#include "model/syntax/rdf/ntriplesgrammar.h"

#include <algorithm>

namespace axiomat {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// What is left of a line. Each test takes what it matches.
class Line {
public:
    explicit Line(std::string_view text) : m_rest(text) {}

    bool isEmptyOrTriple()
    {
        return isOver() || ((iri() || label()) && iri() && (iri() || label() || literal()) && take('.') && isOver());
    }

private:
    void skip(std::size_t count) { m_rest.remove_prefix(std::min(count, m_rest.size())); }

    bool take(char wanted)
    {
        while (m_rest.starts_with(' ') || m_rest.starts_with('\t'))
            skip(1);
        const bool found = m_rest.starts_with(wanted);
        skip(found ? 1 : 0);
        return found;
    }

    bool isOver() { return take('#') || m_rest.empty(); }

    bool iri()
    {
        if (!take('<'))
            return false;
        const std::size_t end = m_rest.find('>');
        const bool isAbsolute = end != npos && m_rest.find(':') < end;
        skip(isAbsolute ? end + 1 : npos);
        return isAbsolute;
    }

    bool word()
    {
        const std::string_view found = m_rest.substr(0, m_rest.find_first_of(" \t<#,;"));
        skip(found.size() - (found.ends_with('.') ? 1 : 0));
        return true;
    }

    bool label() { return take('_') && word(); }

    bool literal()
    {
        if (!take('"'))
            return false;
        while (!m_rest.empty() && m_rest.front() != '"')
            skip(m_rest.front() == '\\' ? 2 : 1);
        return take('"') && (take('@') ? word() : !take('^') || (take('^') && iri()));
    }

    std::string_view m_rest;
};

} // namespace

bool keepsToNTriples(std::string_view text)
{
    const char lineEnd = text.find('\n') == npos ? '\r' : '\n';
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find(lineEnd, begin), text.size());
        const std::string_view line = text.substr(begin, end - begin);
        if (!Line(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0))).isEmptyOrTriple())
            return false;
        begin = end + 1;
    }
    return true;
}

} // namespace axiomat
