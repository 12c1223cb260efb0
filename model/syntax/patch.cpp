#include "model/syntax/patch.h"

#include "model/base/strings.h"

namespace axiomat {
namespace {

std::size_t startOfIndent(std::string_view text, std::size_t at)
{
    while (at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t'))
        --at;
    return at;
}

bool startsLine(std::string_view text, std::size_t at)
{
    return at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
}

} // namespace

std::span<const Span> commentsIn(const Outline& outline, const Span& span)
{
    return {std::ranges::lower_bound(outline.comments, span.begin, {}, &Span::begin),
            std::ranges::lower_bound(outline.comments, span.end, {}, &Span::begin)};
}

Site::Site(const Source& source, const Outline& outline, std::size_t offset)
    : m_source(source), m_outline(outline), m_prologue(outline.prologueAt(source.text, offset))
{
    Terms scratch;
    m_prefixes = source.format.parse({m_prologue + outline.closing, source.base}, scratch).prefixes;
    append(m_lineBreak, source.newline(), Span{startOfIndent(source.text, offset), offset}.in(source.text));
}

Fragment Site::fragment(const Graph& graph, std::vector<Triple> triples, std::string labelPrefix) const
{
    return {graph,         std::move(triples),     m_prologue,       m_prefixes,
            m_source.base, std::move(labelPrefix), &m_outline.survey};
}

std::string Site::write(const Graph& graph, std::vector<Triple> triples, std::string labelPrefix) const
{
    if (triples.empty())
        return {};
    return fitted(format().statements(fragment(graph, std::move(triples), std::move(labelPrefix))));
}

std::string Site::fitted(std::string_view written) const
{
    return QByteArrayView(written)
        .trimmed()
        .toByteArray()
        .replace('\n', QByteArrayView(m_source.newline()))
        .toStdString();
}

std::string Site::documentOf(std::string_view statements) const
{
    std::string document = m_prologue;
    append(document, statements, '\n', m_outline.closing);
    return document;
}

std::vector<Triple> Site::read(std::string_view statements, Terms& terms) const
{
    const bool hasCrLf = m_source.newline() == "\r\n";
    return format().parse({documentOf(statements), m_source.base, false, hasCrLf, &m_outline.survey}, terms).triples;
}

std::vector<std::string> Site::split(std::string_view statements) const
{
    const std::string document = documentOf(statements);
    std::vector<std::string> texts;
    for (const Span& statement : format().outline(document).statements)
        texts.emplace_back(statement.in(document));
    return texts;
}

Patch::Patch(const Source& source, const Outline& outline) : m_source(source), m_text(source.text), m_outline(outline)
{
    m_out.reserve(static_cast<qsizetype>(m_text.size()) + (1 << 20));
}

void Patch::replace(const Span& span, std::string_view text)
{
    std::string replacement;
    for (const Span& comment : commentsIn(m_outline, span))
        append(replacement, comment.in(m_text), m_source.newline());
    replacement += text;
    overwrite(replacement.empty() ? withOwnLines(span) : span, replacement);
}

void Patch::overwrite(const Span& span, std::string_view text)
{
    skip(span);
    m_out.append(QByteArrayView(text));
}

void Patch::insertAfter(std::size_t offset, std::string_view text)
{
    overwrite({offset, offset}, m_source.newline());
    m_out.append(QByteArrayView(text));
    if (offset < m_text.size() && !isSpace(m_text[offset]))
        m_out.append(QByteArrayView(m_source.newline()));
}

std::size_t Patch::blockOffset() const
{
    const std::size_t lineStart = startOfIndent(m_text, m_outline.end);
    return startsLine(m_text, lineStart) ? lineStart : m_outline.end;
}

void Patch::addBlock(std::string_view lines)
{
    const QByteArrayView newline(m_source.newline());
    skip({blockOffset(), blockOffset()});
    if (!m_out.isEmpty() && !m_out.endsWith('\n') && !m_out.endsWith('\r'))
        m_out.append(newline);
    m_out.append(newline).append(QByteArrayView(lines).toByteArray().replace('\n', newline));
}

QByteArray Patch::finish()
{
    skip({m_text.size(), m_text.size()});
    return std::move(m_out);
}

void Patch::skip(const Span& span)
{
    if (span.begin > m_copied)
        m_out.append(QByteArrayView(Span{m_copied, span.begin}.in(m_text)));
    m_copied = std::max(m_copied, span.end);
}

/// With its lines, if it has them to itself, and with the empty line above.
Span Patch::withOwnLines(const Span& statement) const
{
    const std::string_view newline = m_source.newline();
    Span lines{startOfIndent(m_text, statement.begin),
               std::min(m_text.find_first_not_of(" \t", statement.end), m_text.size())};
    if (!startsLine(m_text, lines.begin) || !m_text.substr(lines.end).starts_with(newline))
        return statement;
    lines.end += newline.size();
    if (lines.begin >= 2 * newline.size() && m_text.substr(0, lines.begin).ends_with(newline) &&
        startsLine(m_text, lines.begin - newline.size()))
        lines.begin -= newline.size();
    return lines;
}

} // namespace axiomat
