#include "model/syntax/obo/clause.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

namespace axiomat::obo {
namespace {

constexpr std::size_t npos = std::string_view::npos;

char unescaped(char c)
{
    return c == 'n' ? '\n' : c == 't' ? '\t' : c == 'W' ? ' ' : c;
}

std::string trimmed(std::string text)
{
    while (!text.empty() && isSpace(text.back()))
        text.pop_back();
    return text;
}

} // namespace

Clause::Clause(std::string_view text, qint64 line) : m_tag(text.substr(0, text.find(':'))), m_rest(text), m_line(line)
{
    if (m_tag.empty() || m_tag.size() == text.size() || std::ranges::any_of(m_tag, isSpace))
        failExpecting(Tr::tr("a line of the form “tag: value”"));
    m_rest.remove_prefix(m_tag.size() + 1);
}

template <typename IsEnd>
std::string Clause::until(IsEnd isEnd)
{
    std::string taken;
    std::size_t copied = 0;
    std::size_t at = 0;
    for (; at < m_rest.size() && !isEnd(at); ++at) {
        if (m_rest[at] != '\\')
            continue;
        if (at + 1 == m_rest.size())
            fail(Tr::tr("The line ends in a backslash. Write “\\\\” for a backslash, and “\\n” for a line break."));
        append(taken, m_rest.substr(copied, at - copied), unescaped(m_rest[at + 1]));
        copied = ++at + 1;
    }
    taken += m_rest.substr(copied, at - copied);
    m_rest.remove_prefix(at);
    return taken;
}

void Clause::skipSpace()
{
    while (!m_rest.empty() && isSpace(m_rest.front()))
        m_rest.remove_prefix(1);
}

bool Clause::accept(char wanted)
{
    skipSpace();
    const bool found = m_rest.starts_with(wanted);
    m_rest.remove_prefix(found ? 1 : 0);
    return found;
}

/// A brace that no `name=` follows is text, as in chemical names.
bool Clause::endsValue(std::size_t at) const
{
    if (m_rest[at] != '{')
        return m_rest[at] == '!';
    const std::size_t next = m_rest.find_first_of("={}\"", at + 1);
    return next != npos && (m_rest[next] == '=' || m_rest.substr(at).starts_with("{}"));
}

char Clause::peek()
{
    skipSpace();
    return m_rest.empty() || endsValue(0) ? '\0' : m_rest.front();
}

std::string Clause::optionalId()
{
    if (peek() == '[')
        return {};
    return until([&](std::size_t at) { return isSpace(m_rest[at]) || endsValue(at); });
}

std::string Clause::id()
{
    std::string found = peek() == '"' ? quoted() : optionalId();
    if (found.empty())
        failExpecting(Tr::tr("an identifier"));
    return found;
}

bool Clause::boolean()
{
    skipSpace();
    const std::string_view before = m_rest;
    const std::string word = optionalId();
    if (word != "true" && word != "false") {
        m_rest = before;
        failExpecting(Tr::tr("“true” or “false”"));
    }
    return word == "true";
}

std::string Clause::quoted()
{
    if (!accept('"'))
        failExpecting(Tr::tr("text in quotation marks"));
    std::string found = until([&](std::size_t at) { return m_rest[at] == '"'; });
    if (!accept('"'))
        fail(Tr::tr("A string lacks its closing quotation mark."));
    return found;
}

std::string Clause::text()
{
    skipSpace();
    return trimmed(until([&](std::size_t at) { return endsValue(at); }));
}

template <typename IsEnd>
Xref Clause::xrefUntil(IsEnd isEnd)
{
    skipSpace();
    Xref found{trimmed(until([&](std::size_t at) { return m_rest[at] == '"' || isEnd(at); })), {}};
    if (found.id.empty())
        failExpecting(Tr::tr("a cross-reference"));
    if (m_rest.starts_with('"'))
        found.description = quoted();
    return found;
}

Xref Clause::xref()
{
    return xrefUntil([&](std::size_t at) { return endsValue(at); });
}

std::vector<Xref> Clause::xrefs()
{
    std::vector<Xref> found;
    if (!accept('['))
        return found;
    while (!accept(']')) {
        if (m_rest.empty() || (!found.empty() && !accept(',')))
            failExpecting("“]”");
        // A comma with no space after it belongs to the xref, as in many URLs.
        found.push_back(xrefUntil([&](std::size_t at) {
            const char c = m_rest[at];
            return c == ']' || (c == '{' && endsValue(at)) || (c == ',' && m_rest.substr(at).starts_with(", "));
        }));
        readQualifiers();
    }
    return found;
}

void Clause::readQualifiers()
{
    if (!accept('{'))
        return;
    while (!accept('}')) {
        std::string name = trimmed(until([&](std::size_t at) { return m_rest[at] == '=' || m_rest[at] == '}'; }));
        if (name.empty() || !accept('='))
            failExpecting(Tr::tr("a qualifier of the form name=\"value\", or “}”"));
        const auto endsBareValue = [&](std::size_t at) { return m_rest[at] == ',' || m_rest[at] == '}'; };
        m_qualifiers.push_back({std::move(name), peek() == '"' ? quoted() : trimmed(until(endsBareValue))});
        accept(',');
    }
}

std::vector<Qualifier> Clause::qualifiers()
{
    readQualifiers();
    if (!accept('!') && !m_rest.empty())
        failExpecting(Tr::tr("the end of the line"));
    return std::move(m_qualifiers);
}

void Clause::fail(const QString& cause) const
{
    throw Error(cause, {}, m_line);
}

void Clause::failExpecting(const QString& wanted) const
{
    if (m_rest.empty())
        fail(Tr::tr("Expected %1, but the line ends.").arg(wanted));
    fail(Tr::tr("Expected %1, but found “%2”.").arg(wanted, toQString(m_rest).left(60)));
}

} // namespace axiomat::obo
