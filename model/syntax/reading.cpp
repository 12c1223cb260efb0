#include "model/syntax/reading.h"

#include "model/base/parallel.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <span>

namespace axiomat {
namespace {

constexpr std::size_t pieceBytes = 1 << 19;
constexpr std::size_t maxWarnings = 20;

/// A stretch of the text, and the statements that start in it.
struct Cut {
    Span span;
    std::span<const Span> statements;
};

std::vector<Cut> cutIntoPieces(std::string_view text, const Outline& outline)
{
    std::size_t prologueBytes = 0;
    for (const Span& directive : outline.directives)
        prologueBytes += directive.end - directive.begin;
    std::vector<Cut> cuts{{{0, text.size()}, outline.statements}};
    for (const Span& statement : outline.statements) {
        Cut& last = cuts.back();
        if (statement.begin - last.span.begin < pieceBytes + 8 * prologueBytes)
            continue;
        const auto count = static_cast<std::size_t>(&statement - last.statements.data());
        const Cut next{{statement.begin, text.size()}, last.statements.subspan(count)};
        last = {{last.span.begin, statement.begin}, last.statements.first(count)};
        cuts.push_back(next);
    }
    return cuts;
}

/// Parses one cut as a document of its own, and moves the lines in what it reports to those of the whole.
Parsed parseCut(const Source& source, const Outline& outline, const Cut& cut, bool withBoundaries, Terms& terms)
{
    std::string text = outline.prologueAt(source.text, cut.span.begin);
    const std::size_t prologueSize = text.size();
    const auto relocated = [&](Diagnostic diagnostic) {
        if (diagnostic.line > 0)
            diagnostic.line += lineAt(source.text, cut.span.begin) - lineAt(text, prologueSize);
        return diagnostic;
    };
    text.reserve(prologueSize + cut.span.in(source.text).size() + outline.closing.size() + 1);
    std::size_t copied = cut.span.begin;
    const std::string boundary = withBoundaries ? source.format.boundary() : "";
    for (const Span& statement : withBoundaries ? cut.statements : std::span<const Span>()) {
        append(text, Span{copied, statement.begin}.in(source.text), '\n', boundary, '\n');
        copied = statement.begin;
    }
    text += Span{copied, cut.span.end}.in(source.text);
    if (cut.span.end < source.text.size())
        append(text, '\n', outline.closing);
    try {
        Parsed parsed = source.format.parse(
            {text, source.base, cut.span.begin == 0, source.newline() == "\r\n", &outline.survey}, terms);
        parsed.warnings.resize(std::min(parsed.warnings.size(), maxWarnings));
        std::ranges::transform(parsed.warnings, parsed.warnings.begin(), relocated);
        return parsed;
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause, {}, relocated(error.diagnostic()).line);
    }
}

/// Takes in the pieces in the order of the text, whichever thread finishes them, so that term ids are reproducible.
class Assembly {
public:
    Assembly(Terms& terms, std::size_t count) : m_terms(terms), m_document(terms.newBlank()), m_waiting(count)
    {
        // Room that is never written costs no memory, whereas growing would hold the triples twice.
        if (count > 1)
            m_whole.triples.reserve(count * pieceBytes / 20);
    }

    void deliver(std::size_t index, std::unique_ptr<Terms> terms, Parsed parsed)
    {
        std::unique_lock lock(m_mutex);
        m_waiting[index] = {std::move(terms), std::move(parsed)};
        if (std::exchange(m_isMerging, true))
            return;
        for (; m_next < m_waiting.size() && m_waiting[m_next].terms; ++m_next) {
            const Finished piece = std::move(m_waiting[m_next]);
            lock.unlock();
            merge(piece);
            lock.lock();
        }
        m_isMerging = false;
    }

    Parsed take() { return std::move(m_whole); }

private:
    struct Finished {
        std::unique_ptr<Terms> terms;
        Parsed parsed;
    };

    void merge(const Finished& piece)
    {
        const std::vector<TermId> ids = m_terms.absorb(*piece.terms, m_document);
        for (const auto list : {&Parsed::triples, &Parsed::implied, &Parsed::mirrored}) {
            for (const Triple& triple : piece.parsed.*list)
                (m_whole.*list).push_back({ids[triple.subject], ids[triple.predicate], ids[triple.object]});
        }
        m_whole.declaresWhatItDescribes = piece.parsed.declaresWhatItDescribes;
        for (const auto& [name, space] : piece.parsed.prefixes)
            m_whole.prefixes[name] = space;
        for (const Diagnostic& warning : piece.parsed.warnings) {
            if (m_whole.warnings.size() < maxWarnings &&
                std::ranges::count(m_whole.warnings, warning.cause, &Diagnostic::cause) == 0)
                m_whole.warnings.push_back(warning);
        }
    }

    Terms& m_terms;
    TermId m_document;
    Parsed m_whole;
    std::mutex m_mutex;
    std::vector<Finished> m_waiting;
    std::size_t m_next = 0;
    bool m_isMerging = false;
};

Parsed readPieces(const Source& source, const Outline& outline, bool withBoundaries, Terms& terms,
                  const Progress& progress, const QString& stage)
{
    const std::vector<Cut> cuts = cutIntoPieces(source.text, outline);
    Assembly assembly(terms, cuts.size());
    parallelFor(cuts.size(), [&](std::size_t index) {
        progress.report(stage, static_cast<double>(index) / static_cast<double>(cuts.size()));
        auto local = std::make_unique<Terms>();
        Parsed parsed = parseCut(source, outline, cuts[index], withBoundaries, *local);
        assembly.deliver(index, std::move(local), std::move(parsed));
    });
    return assembly.take();
}

Parsed readWhole(const Source& source, Outline outline, bool withBoundaries, Terms& terms, const Progress& progress,
                 const QString& stage)
{
    Parsed whole = readPieces(source, outline, withBoundaries, terms, progress, stage);
    outline.survey = source.format.revisedSurvey(outline.survey, whole, terms);
    if (outline.survey.has_value())
        whole = readPieces(source, outline, withBoundaries, terms, progress, stage);
    return whole;
}

} // namespace

std::string_view Source::newline() const
{
    const std::size_t at = text.find_first_of("\r\n");
    if (at == std::string_view::npos)
        return "\n";
    return text.substr(at, text.substr(at).starts_with("\r\n") ? 2 : 1);
}

Parsed readSource(const Source& source, Terms& terms, const Progress& progress, const QString& stage)
{
    return readWhole(source, source.format.outline(source.text), false, terms, progress, stage);
}

Trace traceSource(const Source& source, const Outline& outline, Terms& terms, const Progress& progress)
{
    Trace trace{readWhole(source, outline, true, terms, progress, Tr::tr("Finding the statements"))};
    std::vector<Triple>& triples = trace.parsed.triples;
    const TermId boundary = terms.iri(boundaryIri);
    for (const Triple& triple : std::exchange(triples, {})) {
        if (triple.subject == boundary)
            trace.starts.push_back(triples.size());
        else
            triples.push_back(triple);
    }
    if (trace.starts.size() != outline.statements.size())
        throw Error(Tr::tr("The statements of the file cannot be told apart. Save it under another name and syntax."));
    trace.starts.push_back(triples.size());
    return trace;
}

} // namespace axiomat
