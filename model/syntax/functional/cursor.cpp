#include "model/syntax/functional/cursor.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

constexpr std::size_t npos = std::string_view::npos;

constexpr auto endsWord = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view(" \t\r\n()<>\"=,[]{}^"))
        table[static_cast<unsigned char>(c)] = true;
    return table;
}();

/// Text pasted from a web page or a word processor has these, and they must not become part of a name.
bool isNoBreakSpace(std::string_view text, std::size_t at)
{
    return text[at] == '\xC2' && text.substr(at + 1).starts_with('\xA0');
}

} // namespace

Cursor::Cursor(std::string_view text, Terms& terms, bool hasCrLf)
    : prefixes(withStandardPrefixes({})), m_text(text), m_terms(terms), m_hasCrLf(hasCrLf)
{
    prefixes["xml"] = "http://www.w3.org/XML/1998/namespace";
}

char Cursor::peek()
{
    for (; m_at < m_text.size(); ++m_at) {
        if (m_text[m_at] == '#')
            m_at = std::min(m_text.find_first_of("\r\n", m_at), m_text.size()) - 1;
        else if (isNoBreakSpace(m_text, m_at))
            ++m_at;
        else if (!isSpace(m_text[m_at]))
            return m_text[m_at];
    }
    return '\0';
}

bool Cursor::accept(char wanted)
{
    const bool found = peek() == wanted;
    m_at += found ? 1 : 0;
    return found;
}

void Cursor::expect(char wanted)
{
    if (!accept(wanted))
        failExpecting(QString("“%1”").arg(wanted));
}

void Cursor::expectEnd()
{
    peek();
    if (m_at < m_text.size())
        failExpecting(Tr::tr("the end of the text"));
}

std::string_view Cursor::word()
{
    const std::string_view found = peekWord();
    m_at += found.size();
    return found;
}

std::string_view Cursor::peekWord()
{
    peek();
    std::size_t end = m_at;
    while (end < m_text.size() && !endsWord[static_cast<unsigned char>(m_text[end])] && !isNoBreakSpace(m_text, end))
        ++end;
    return m_text.substr(m_at, end - m_at);
}

std::string_view Cursor::fullIri()
{
    expect('<');
    const std::size_t end = m_text.find('>', m_at);
    const std::string_view iri = m_text.substr(m_at, end - m_at);
    if (end == npos || iri.find('\n') != npos)
        fail(Tr::tr("An IRI lacks its closing “>”."));
    m_at = end + 1;
    return iri;
}

TermId Cursor::resource()
{
    if (peek() == '<')
        return m_terms.iri(fullIri());
    const std::string_view name = peekWord();
    if (name.find(':') == npos)
        failExpecting(Tr::tr("an IRI"));
    const TermId term = expand(name);
    m_at += name.size();
    return term;
}

TermId Cursor::expand(std::string_view prefixedName)
{
    const std::size_t colon = prefixedName.find(':');
    const std::string_view prefix = prefixedName.substr(0, colon);
    if (prefix == "_")
        return m_terms.labelledBlank(prefixedName.substr(2), noTerm);
    const auto bound = prefixes.find(prefix);
    if (bound == prefixes.end())
        fail(Tr::tr("The prefix “%1:” is not declared.").arg(toQString(prefix)));
    return m_terms.iri(m_iri.assign(bound->second).append(prefixedName.substr(colon + 1)));
}

std::string_view Cursor::quoted()
{
    expect('"');
    const std::string_view plain = m_text.substr(m_at, m_text.find('"', m_at) - m_at);
    if (m_at + plain.size() < m_text.size() && plain.find('\\') == npos && (!m_hasCrLf || plain.find('\r') == npos)) {
        m_at += plain.size() + 1;
        return plain;
    }
    m_unescaped.clear();
    for (std::size_t at = m_at; at < m_text.size(); ++at) {
        if (m_text[at] == '"') {
            m_at = at + 1;
            return m_unescaped;
        }
        const std::string_view pair = m_text.substr(at, 2);
        if (pair == "\\\"" || pair == "\\\\" || (m_hasCrLf && pair == "\r\n"))
            ++at;
        m_unescaped += m_text[at];
    }
    fail(Tr::tr("A string lacks its closing quotation mark."));
}

TermId Cursor::literal()
{
    const std::string_view text = quoted();
    if (accept('@'))
        return m_terms.taggedLiteral(text, word());
    if (!accept('^'))
        return m_terms.literal(text);
    expect('^');
    const TermId datatype = resource();
    if (!m_terms.isIri(datatype))
        fail(Tr::tr("A datatype must be an IRI."));
    return m_terms.literal(text, datatype);
}

void Cursor::fail(const QString& cause) const
{
    throw Error(cause, {}, lineAt(m_text, m_at));
}

void Cursor::failExpecting(const QString& wanted)
{
    peek();
    if (m_at == m_text.size())
        fail(Tr::tr("Expected %1, but the text ends.").arg(wanted));
    const std::string_view found = peekWord().empty() ? m_text.substr(m_at, 1) : peekWord();
    fail(Tr::tr("Expected %1, but found “%2”.").arg(wanted, toQString(found).left(60)));
}

} // namespace axiomat
