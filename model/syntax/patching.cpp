#include "model/syntax/patching.h"

#include "model/base/strings.h"
#include "model/rdf/blanknodes.h"

#include <charconv>
#include <set>
#include <span>

namespace axiomat {
namespace {

bool isIndent(char c)
{
    return c == ' ' || c == '\t';
}

/// Whether the change can simply be appended: it removes nothing, and says nothing new about a blank node of the file.
bool isPureAddition(const Graph& before, const ChangeSet& change)
{
    const auto isOldBlank = [&](TermId term) {
        return before.terms().isBlank(term) && !(before.about(term).empty() && before.pointingAt(term).empty());
    };
    return change.removed.empty() && std::ranges::none_of(change.added, [&](const Triple& triple) {
               return isOldBlank(triple.subject) || isOldBlank(triple.object);
           });
}

/// Copies the text from front to back, changing what it is told to on the way.
class Patch {
public:
    Patch(const Source& source, const Outline& outline) : m_source(source), m_text(source.text), m_outline(outline)
    {
        m_out.reserve(static_cast<qsizetype>(m_text.size()) + (1 << 20));
    }

    void rewrite(const Span& statement, const Graph& graph, std::vector<Triple> remaining)
    {
        std::string replacement;
        for (auto comment = std::ranges::lower_bound(m_outline.comments, statement.begin, {}, &Span::begin);
             comment != m_outline.comments.end() && comment->begin < statement.end; ++comment)
            append(replacement, comment->in(m_text), m_source.newline());
        const QByteArray written =
            remaining.empty() ? QByteArray() : write(graph, std::move(remaining), statement.begin, {});
        if (replacement.empty() && written.isEmpty())
            return skip(withOwnLines(statement));
        skip(statement);
        m_out.append(QByteArrayView(replacement)).append(written.trimmed());
    }

    void add(const Graph& graph, std::vector<Triple> triples)
    {
        const std::size_t lineStart = startOfIndent(m_outline.end);
        const std::size_t at = startsLine(lineStart) ? lineStart : m_outline.end;
        skip({at, at});
        if (!m_out.isEmpty() && !m_out.endsWith('\n') && !m_out.endsWith('\r'))
            m_out.append(QByteArrayView(m_source.newline()));
        m_out.append(QByteArrayView(m_source.newline()))
            .append(write(graph, std::move(triples), at, unusedLabelPrefix()));
    }

    QByteArray finish()
    {
        skip({m_text.size(), m_text.size()});
        return std::move(m_out);
    }

private:
    void skip(const Span& span)
    {
        if (span.begin > m_copied)
            m_out.append(QByteArrayView(Span{m_copied, span.begin}.in(m_text)));
        m_copied = std::max(m_copied, span.end);
    }

    std::size_t startOfIndent(std::size_t at) const
    {
        while (at > 0 && isIndent(m_text[at - 1]))
            --at;
        return at;
    }

    bool startsLine(std::size_t at) const { return at == 0 || m_text[at - 1] == '\n' || m_text[at - 1] == '\r'; }

    /// With its lines, if it has them to itself, and with the empty line above.
    Span withOwnLines(const Span& statement) const
    {
        const std::string_view newline = m_source.newline();
        Span lines{startOfIndent(statement.begin),
                   std::min(m_text.find_first_not_of(" \t", statement.end), m_text.size())};
        if (!startsLine(lines.begin) || !m_text.substr(lines.end).starts_with(newline))
            return statement;
        lines.end += newline.size();
        if (lines.begin >= 2 * newline.size() && m_text.substr(0, lines.begin).ends_with(newline) &&
            startsLine(lines.begin - newline.size()))
            lines.begin -= newline.size();
        return lines;
    }

    std::string unusedLabelPrefix() const
    {
        constexpr std::string_view stem = "axm";
        std::set<int> used;
        for (std::size_t at = m_text.find(stem); at != std::string_view::npos; at = m_text.find(stem, at + 1)) {
            int number = 0;
            std::from_chars(m_text.data() + at + stem.size(), m_text.data() + m_text.size(), number);
            used.insert(number);
        }
        int unused = 1;
        while (used.contains(unused))
            ++unused;
        return std::string(stem) + std::to_string(unused) + '_';
    }

    QByteArray write(const Graph& graph, std::vector<Triple> triples, std::size_t at, std::string labelPrefix) const
    {
        const std::string prologue = m_outline.prologueAt(m_text, at);
        Terms scratch;
        Prefixes prefixes = m_source.format.parse({prologue + m_outline.closing, m_source.base}, scratch).prefixes;
        const std::string text = m_source.format.statements({graph, std::move(triples), prologue, std::move(prefixes),
                                                             m_source.base, std::move(labelPrefix), &m_outline.survey});
        return QByteArray::fromStdString(text).replace('\n', QByteArrayView(m_source.newline()));
    }

    const Source& m_source;
    std::string_view m_text;
    const Outline& m_outline;
    QByteArray m_out;
    std::size_t m_copied = 0;
};

/// The declarations that only removed statements implied. `after` keeps them, so now they must be written.
std::vector<Triple> orphanedDeclarations(const Graph& after, const Parsed& parsed, const std::vector<Triple>& removed)
{
    enum class Use : std::uint8_t { None, Removed, Kept };
    const Terms& terms = after.terms();
    std::vector<Use> uses(terms.size());
    for (const Triple& triple : parsed.triples) {
        const Use use = std::ranges::binary_search(removed, triple) ? Use::Removed : Use::Kept;
        for (const TermId term : {triple.subject, triple.predicate, triple.object})
            uses[term] = std::max(uses[term], use);
    }
    std::vector<Triple> orphans;
    std::ranges::copy_if(parsed.implied, std::back_inserter(orphans), [&](const Triple& triple) {
        return uses[triple.subject] == Use::Removed && after.contains(triple);
    });
    sortUnique(orphans);
    return orphans;
}

/// Rewrites the statements that hold what `after` lacks, and gives what is still to be added.
std::vector<Triple> applyRemovals(Patch& patch, const Source& source, const Outline& outline, const Ontology& edited,
                                  const Progress& progress)
{
    const Graph& after = edited.own();
    const Trace trace = traceSource(source, outline, after.terms(), progress);
    const Graph stated = comparableWith(after, trace.parsed);
    ChangeSet change = differenceUpToBlanks(after.terms(), stated.triples(), after.triples());
    const auto isRemoved = [&](const Triple& triple) { return std::ranges::binary_search(change.removed, triple); };

    std::vector<std::pair<Span, std::vector<Triple>>> rewrites;
    std::vector<Triple> untouched;
    for (std::size_t index = 0; index < outline.statements.size(); ++index) {
        const Triple* all = trace.parsed.triples.data();
        const std::span held(all + trace.starts[index], all + trace.starts[index + 1]);
        const bool isTouched = std::ranges::any_of(held, isRemoved);
        if (isTouched)
            rewrites.emplace_back(outline.statements[index], std::vector<Triple>());
        std::ranges::remove_copy_if(held, std::back_inserter(isTouched ? rewrites.back().second : untouched),
                                    isRemoved);
    }
    const Graph elsewhere(after.sharedTerms(), std::move(untouched));
    for (auto& [statement, remaining] : rewrites) {
        progress.checkStop();
        sortUnique(remaining);
        if (std::ranges::all_of(remaining, [&](const Triple& triple) {
                return elsewhere.contains(triple) || !stated.contains(triple);
            }))
            remaining.clear();
        patch.rewrite(statement, edited.graph(), std::move(remaining));
    }
    return united(change.added, orphanedDeclarations(after, trace.parsed, change.removed));
}

} // namespace

QByteArray patchedText(const Source& source, const Ontology& before, const Ontology& after, const Progress& progress)
{
    ChangeSet change = after.own().changesSince(before.own());
    if (change.empty())
        return QByteArrayView(source.text).toByteArray();
    if (const std::string extensible = source.format.madeExtensible(source.text); !extensible.empty())
        return patchedText({source.format, extensible, source.base}, before, after, progress);

    const Outline outline = source.format.outline(source.text);
    Patch patch(source, outline);
    if (!isPureAddition(before.own(), change))
        change.added = applyRemovals(patch, source, outline, after, progress);
    if (!change.added.empty())
        patch.add(after.graph(), std::move(change.added));
    return patch.finish();
}

} // namespace axiomat
