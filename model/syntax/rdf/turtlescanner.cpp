#include "model/syntax/rdf/turtlescanner.h"

#include "model/base/strings.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

constexpr std::size_t npos = std::string_view::npos;

constexpr auto isSignificant = [] {
    std::array<bool, 256> table{true};
    for (const char c : std::string_view("#<\"'\\[]().;,"))
        table[static_cast<unsigned char>(c)] = true;
    return table;
}();

bool isNameCharacter(char c)
{
    return (c & 0x80) != 0 || (c >= '0' && c <= ':') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' ||
           c == '-' || c == '%';
}

class Scanner {
public:
    /// Notes in `masks`, if given, the places that need one.
    Scanner(std::string_view text, Masks* masks) : m_text(text), m_masks(masks) {}

    Outline run()
    {
        m_outline.end = m_text.size();
        while (skipToStatement()) {
            const std::size_t begin = m_at;
            const bool isSparqlDirective = startsWithWord("PREFIX") || startsWithWord("BASE");
            m_isBase = startsWithWord("BASE") || startsWithWord("@base");
            if (!scanStatement(isSparqlDirective)) {
                // The parser has the better message; it gets the rest as one statement.
                m_outline.statements.push_back({begin, m_text.size()});
                break;
            }
            (isSparqlDirective || m_text[begin] == '@' ? m_outline.directives : m_outline.statements)
                .push_back({begin, m_at});
        }
        return std::move(m_outline);
    }

    /// For a text that is one statement.
    std::vector<Span> parts(char separator)
    {
        std::vector<std::size_t> ends;
        if (m_text.starts_with('[') || m_text.starts_with('(') || !scanStatement(false, &ends))
            return {};
        if (separator == ';')
            std::erase_if(ends, [&](std::size_t end) { return m_text[end] == ','; });
        ends.push_back(m_at - 1);
        m_at = 0;
        for (int names = separator == ';' ? 1 : 2; names > 0 && skipToStatement(); --names)
            m_at = m_text[m_at] == '<' ? m_text.find('>', m_at) + 1 : m_text.find_first_of(" \t\r\n<[(\"'", m_at);
        std::vector<Span> parts;
        for (const std::size_t end : ends) {
            if (skipToStatement() && m_at < end)
                parts.push_back({m_at, m_text.find_last_not_of(" \t\r\n", end - 1) + 1});
            m_at = end + 1;
        }
        return parts;
    }

private:
    [[noreturn]] void refuse(const QString& cause, std::size_t at) const { throw Error(cause, {}, lineAt(m_text, at)); }

    char peek(std::size_t at) const { return at < m_text.size() ? m_text[at] : ' '; }

    bool startsWithWord(QByteArrayView word) const
    {
        const char after = peek(m_at + word.size());
        return (isSpace(after) || after == '<') &&
               QByteArrayView(m_text.substr(m_at, word.size())).compare(word, Qt::CaseInsensitive) == 0;
    }

    void skipComment()
    {
        while (m_at < m_text.size() && m_text[m_at] != '\n' && m_text[m_at] != '\r')
            ++m_at;
    }

    bool skipToStatement()
    {
        while (m_at < m_text.size() && (isSpace(m_text[m_at]) || m_text[m_at] == '#')) {
            if (m_text[m_at++] == '#')
                skipComment();
        }
        return m_at < m_text.size();
    }

    /// Moves past the end of the statement; false if it has none. Notes its `separators` outside brackets, if given.
    bool scanStatement(bool endsWithIri, std::vector<std::size_t>* separators = nullptr)
    {
        int depth = 0;
        while (m_at < m_text.size()) {
            const std::size_t at = m_at++;
            const char c = m_text[at];
            if (!isSignificant[static_cast<unsigned char>(c)])
                continue;
            if (c == '#') {
                skipComment();
                m_outline.comments.push_back({at, m_at});
            } else if (c == '<') {
                skipIri();
                if (endsWithIri)
                    return true;
            } else if (c == '"' || c == '\'') {
                skipString(at);
            } else if (c == '\\') {
                ++m_at;
            } else if (c == '\0') {
                // The parser would take it for the end of the text.
                refuse(Tr::tr("The file has zero bytes in place of text, as a crash or a failed copy leaves them."),
                       at);
            } else if (c == ';' || c == ',') {
                if (separators && depth == 0)
                    separators->push_back(at);
            } else if (c == '.') {
                if (depth == 0 && !isInsideToken(at))
                    return true;
            } else if ((depth += c == '[' || c == '(' ? 1 : -1) > 2 * maxNesting) {
                refuse(Tr::tr("Brackets are nested more than %1 deep, which is the limit.").arg(2 * maxNesting), at);
            }
        }
        return false;
    }

    bool isInsideToken(std::size_t dot) const
    {
        const char next = peek(dot + 1);
        if (next >= '0' && next <= '9')
            return true;
        return dot > 0 && (isNameCharacter(m_text[dot - 1]) || m_text[dot - 1] == '.') &&
               (isNameCharacter(next) || next == '.' || next == '\\');
    }

    void skipIri()
    {
        const std::string_view iri = m_text.substr(m_at, m_text.find('>', m_at) - m_at);
        for (std::size_t escape = iri.find('\\'); escape != npos; escape = iri.find('\\', escape + 1))
            checkEscape(m_at + escape);
        if (m_masks)
            m_isBase ? m_masks->base(iri) : m_masks->iri(iri);
        m_at += iri.size() + 1;
    }

    void checkEscape(std::size_t backslash)
    {
        const char kind = peek(backslash + 1);
        const std::string_view escape = m_text.substr(backslash, kind == 'U' ? 10 : 6);
        bool isNumber = false;
        const uint code = kind == 'u' || kind == 'U' ? QByteArrayView(escape.substr(2)).toUInt(&isNumber, 16) : 0;
        if (isNumber && QChar::isSurrogate(code))
            refuse(Tr::tr("“%1” names no character. Write the character itself, or \\U and eight digits.")
                       .arg(toQString(escape)),
                   backslash);
        if (isNumber && code == 0 && m_masks)
            m_masks->control(escape, '\0');
    }

    void skipString(std::size_t begin)
    {
        const char quote = m_text[begin];
        const bool isLong = peek(begin + 1) == quote && peek(begin + 2) == quote;
        for (m_at = begin + (isLong ? 3 : 1); m_at < m_text.size(); ++m_at) {
            if (m_text[m_at] == '\\') {
                checkEscape(m_at++);
            } else if (m_text[m_at] == '\0' && m_masks) {
                m_masks->control(m_text.substr(m_at, 1), '\0');
            } else if (m_text[m_at] == quote && (!isLong || (peek(m_at + 1) == quote && peek(m_at + 2) == quote))) {
                m_at += isLong ? 3 : 1;
                return;
            }
        }
    }

    std::string_view m_text;
    Masks* m_masks;
    std::size_t m_at = 0;
    bool m_isBase = false;
    Outline m_outline;
};

} // namespace

Outline outlineTurtle(std::string_view text)
{
    return Scanner(text, nullptr).run();
}

std::vector<Span> partsOfTurtle(std::string_view statement, char separator)
{
    return Scanner(statement, nullptr).parts(separator);
}

Masks masksForTurtle(std::string_view text)
{
    Masks masks(text);
    const auto has = [&](std::string_view part) { return text.find(part) != npos; };
    if (text.find('\0') != npos || has("\\u0000") || has("\\U00000000") || has("<../") || Masks::hasDotSegment(text))
        Scanner(text, &masks).run();
    return masks;
}

} // namespace axiomat
