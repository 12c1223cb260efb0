#include "model/syntax/patching.h"

#include "model/base/strings.h"
#include "model/mapping/axiomreader.h"
#include "model/rdf/blanknodes.h"
#include "model/syntax/amending.h"
#include "model/syntax/headerpatching.h"
#include "model/syntax/patch.h"

#include <charconv>
#include <set>
#include <span>

namespace axiomat {
namespace {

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

/// Hands out starts for the labels of blank nodes, which nothing in the text has.
class LabelPrefixes {
public:
    explicit LabelPrefixes(std::string_view text)
    {
        for (std::size_t at = text.find(stem); at != std::string_view::npos; at = text.find(stem, at + 1)) {
            int number = 0;
            std::from_chars(text.data() + at + stem.size(), text.data() + text.size(), number);
            m_used.insert(number);
        }
    }

    std::string next()
    {
        while (m_used.contains(++m_last)) {
        }
        return std::string(stem) + std::to_string(m_last) + '_';
    }

private:
    static constexpr std::string_view stem = "axm";

    std::set<int> m_used;
    int m_last = 0;
};

/// A statement that loses a triple.
struct Rewrite {
    Span statement;
    std::vector<Triple> remaining;
    std::vector<Triple> lost;
};

/// The triples that are still to be written.
class Additions {
public:
    explicit Additions(Graph graph) : m_graph(std::move(graph)) {}

    /// New values of the properties that lost one, with the blank nodes and annotations that belong to them.
    std::vector<Triple> takeSuccessorsOf(const std::vector<Triple>& lost)
    {
        std::vector<Triple> taken;
        const auto take = [&](const std::vector<Triple>& triples) {
            std::ranges::copy_if(triples, std::back_inserter(taken),
                                 [&](const Triple& triple) { return m_taken.insert(triple).second; });
        };
        for (const Triple& old : lost) {
            if (!m_graph.terms().isIri(old.subject) || !m_served.emplace(old.subject, old.predicate).second)
                continue;
            for (const TermId value : m_graph.objects(old.subject, old.predicate))
                take({{old.subject, old.predicate, value}});
        }
        for (std::size_t next = 0; next < taken.size(); ++next) {
            const Triple triple = taken[next];
            std::vector<TermId> nodes = reificationsOf(m_graph, triple);
            nodes.insert(nodes.end(), {triple.subject, triple.object});
            for (const TermId node : nodes) {
                if (m_graph.terms().isBlank(node)) {
                    take(m_graph.about(node));
                    take(m_graph.pointingAt(node));
                }
            }
        }
        sortUnique(taken);
        return taken;
    }

    std::vector<Triple> rest() const { return without(m_graph.triples(), {m_taken.begin(), m_taken.end()}); }

private:
    Graph m_graph;
    std::set<Triple> m_taken;
    std::set<std::pair<TermId, TermId>> m_served;
};

void rewrite(Patch& patch, const Source& source, const Outline& outline, const Graph& graph, Rewrite change,
             std::vector<Triple> successors, LabelPrefixes& labels)
{
    const Span& statement = change.statement;
    if (change.remaining.empty() && successors.empty())
        return patch.replace(statement, {});
    // Mere texts need no labels or declarations, so they can join the statement.
    if (std::ranges::all_of(successors, [&](const Triple& triple) { return graph.terms().isLiteral(triple.object); }))
        change.remaining = united(change.remaining, std::exchange(successors, {}));
    const Site site(source, outline, statement.begin);
    std::string text = site.write(graph, std::move(change.remaining));
    if (!successors.empty())
        append(text, text.empty() ? "" : site.lineBreak(), site.write(graph, std::move(successors), labels.next()));

    std::vector<Span> comments;
    for (const Span& comment : commentsIn(outline, statement))
        comments.push_back({comment.begin - statement.begin, comment.end - statement.begin});
    if (const auto amended = amendedStatement(site, statement.in(source.text), comments, text))
        patch.overwrite(statement, *amended);
    else
        patch.replace(statement, text);
}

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
                                  LabelPrefixes& labels, const Progress& progress)
{
    const Graph& after = edited.own();
    const Trace trace = traceSource(source, outline, after.terms(), progress);
    const Graph stated = comparableWith(after, trace.parsed);
    ChangeSet change = differenceUpToBlanks(after.terms(), stated.triples(), after.triples());
    const auto isRemoved = [&](const Triple& triple) { return std::ranges::binary_search(change.removed, triple); };

    std::vector<Rewrite> rewrites;
    std::vector<Triple> untouched;
    for (std::size_t index = 0; index < outline.statements.size(); ++index) {
        const Triple* all = trace.parsed.triples.data();
        const std::span held(all + trace.starts[index], all + trace.starts[index + 1]);
        if (std::ranges::none_of(held, isRemoved)) {
            untouched.insert(untouched.end(), held.begin(), held.end());
            continue;
        }
        Rewrite& each = rewrites.emplace_back(Rewrite{outline.statements[index]});
        std::ranges::partition_copy(held, std::back_inserter(each.lost), std::back_inserter(each.remaining), isRemoved);
    }
    const Graph elsewhere(after.sharedTerms(), std::move(untouched));
    Additions additions(Graph(after.sharedTerms(), change.added));
    for (Rewrite& each : rewrites) {
        progress.checkStop();
        sortUnique(each.remaining);
        if (std::ranges::all_of(each.remaining, [&](const Triple& triple) {
                return elsewhere.contains(triple) || !stated.contains(triple);
            }))
            each.remaining.clear();
        std::vector<Triple> successors = additions.takeSuccessorsOf(each.lost);
        rewrite(patch, source, outline, edited.graph(), std::move(each), std::move(successors), labels);
    }
    return united(additions.rest(), orphanedDeclarations(after, trace.parsed, change.removed));
}

/// Without `added`, it finds out what the text lacks and has too much.
QByteArray withStatementsOf(const Source& source, const Outline& outline, const Ontology& after,
                            std::optional<std::vector<Triple>> added, const Progress& progress)
{
    Patch patch(source, outline);
    LabelPrefixes labels(source.text);
    if (!added)
        added = applyRemovals(patch, source, outline, after, labels, progress);
    if (!added->empty()) {
        const Site site(source, outline, patch.blockOffset());
        patch.addBlock(source.format.statements(site.fragment(after.graph(), std::move(*added), labels.next())));
    }
    return patch.finish();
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
    if (const std::optional<QByteArray> text = withHeaderOf(source, outline, before, after)) {
        const Source headed{source.format, viewOf(*text), source.base};
        return withStatementsOf(headed, source.format.outline(headed.text), after, std::nullopt, progress);
    }
    const bool isPure = isPureAddition(before.own(), change);
    return withStatementsOf(source, outline, after, isPure ? std::optional(std::move(change.added)) : std::nullopt,
                            progress);
}

} // namespace axiomat
