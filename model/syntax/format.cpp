#include "model/syntax/format.h"

#include "model/base/strings.h"
#include "model/mapping/forms.h"

#include <unordered_set>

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

/// Takes out the declarations that `graph` lacks, of entities that it mentions.
static void eraseForcedDeclarations(const Graph& graph, std::vector<Triple>& triples)
{
    std::unordered_set<TermId> usedInside; // predicates and datatypes
    graph.forEach([&](const Triple& triple) {
        usedInside.insert(triple.predicate);
        if (graph.terms().isLiteral(triple.object))
            usedInside.insert(graph.terms().datatype(triple.object));
    });
    std::erase_if(triples, [&](const Triple& triple) {
        const TermId entity = triple.subject;
        return triple.predicate == "rdf:type"_term &&
               forms::find(forms::declarations, &forms::Form::term, triple.object) && !graph.contains(triple) &&
               (usedInside.contains(entity) || !graph.about(entity).empty() || !graph.pointingAt(entity).empty());
    });
}

Graph comparableWith(const Graph& graph, const Parsed& parsed)
{
    std::vector<Triple> triples = parsed.triples;
    if (parsed.declaresWhatItDescribes)
        eraseForcedDeclarations(graph, triples);
    for (const auto* optional : {&parsed.implied, &parsed.mirrored})
        std::ranges::copy_if(*optional, std::back_inserter(triples),
                             [&](const Triple& triple) { return graph.contains(triple); });
    return {graph.sharedTerms(), std::move(triples)};
}

} // namespace axiomat
