#include "model/syntax/format.h"

#include "model/base/strings.h"
#include "model/mapping/forms.h"

namespace axiomat {

std::string Outline::prologueAt(std::string_view text, std::size_t offset) const
{
    std::string prologue;
    for (const Span& directive : directives) {
        if (directive.end > offset)
            break;
        append(prologue, directive.in(text), '\n');
    }
    return prologue;
}

std::vector<Triple> allTriples(Parsed& parsed)
{
    std::ranges::copy(std::exchange(parsed.implied, {}), std::back_inserter(parsed.triples));
    return std::move(parsed.triples);
}

static bool isForcedDeclaration(const Graph& graph, const Parsed& parsed, const Triple& triple)
{
    return parsed.declaresWhatItDescribes && triple.predicate == "rdf:type"_term &&
           forms::find(forms::declarations, &forms::Form::term, triple.object) && !graph.contains(triple) &&
           !(graph.about(triple.subject).empty() && graph.pointingAt(triple.subject).empty());
}

Graph comparableWith(const Graph& graph, const Parsed& parsed)
{
    std::vector<Triple> triples = parsed.triples;
    std::erase_if(triples, [&](const Triple& triple) { return isForcedDeclaration(graph, parsed, triple); });
    std::ranges::copy_if(parsed.implied, std::back_inserter(triples),
                         [&](const Triple& triple) { return graph.contains(triple); });
    return {graph.sharedTerms(), std::move(triples)};
}

} // namespace axiomat
