#include "model/browsing/individuals.h"

#include "model/mapping/typing.h"

#include <algorithm>
#include <unordered_map>

namespace axiomat {
namespace {

/// Whether a type belongs to the syntax of OWL or SWRL.
bool isSyntax(const Terms& terms, TermId type)
{
    return terms.isReserved(type) || (type < knownTerms.size() && knownTerms[type].starts_with("swrl:"));
}

} // namespace

bool assertsOfIndividuals(const Graph& graph, TermId predicate)
{
    return isUserPredicate(graph.terms(), predicate) && (propertyKind(graph, predicate) == Construct::ObjectProperty ||
                                                         isPropertyOfKind(graph, predicate, Construct::DataProperty));
}

std::vector<TermId> allIndividuals(const Ontology& ontology)
{
    const Graph& graph = ontology.graph();
    const Terms& terms = ontology.terms();
    std::vector<bool> marked(terms.size());
    const auto mark = [&](TermId term) { marked[term] = true; };
    std::unordered_map<TermId, bool> relatesIndividuals;
    graph.forEach([&](const Triple& triple) {
        const auto [subject, predicate, object] = triple;
        switch (predicate) {
        case "rdf:type"_term:
            if (object == "owl:NamedIndividual"_term || object == "owl:Thing"_term || !isSyntax(terms, object))
                mark(subject);
            else if (object == "owl:AllDifferent"_term)
                std::ranges::for_each(graph.listItems(graph.object(subject, "owl:members"_term)), mark);
            break;
        case "owl:sameAs"_term:
        case "owl:differentFrom"_term: mark(subject); [[fallthrough]];
        case "owl:hasValue"_term:
        case "owl:sourceIndividual"_term:
        case "owl:targetIndividual"_term: mark(object); break;
        case "owl:oneOf"_term:
        case "owl:distinctMembers"_term: std::ranges::for_each(graph.listItems(object), mark); break;
        default:
            const auto [known, isNew] = relatesIndividuals.try_emplace(predicate);
            if (isNew)
                known->second = assertsOfIndividuals(graph, predicate);
            if (known->second)
                marked[subject] = marked[object] = true;
        }
    });
    std::vector<TermId> found;
    for (TermId term = 0; term < marked.size(); ++term) {
        if (marked[term] && terms.isIri(term) && !terms.isReserved(term))
            found.push_back(term);
    }
    return found;
}

std::vector<TermId> assertedTypes(const Ontology& ontology, TermId individual)
{
    const Terms& terms = ontology.terms();
    std::vector<TermId> types = ontology.graph().objects(individual, "rdf:type"_term);
    std::erase_if(types, [&](TermId type) { return !terms.isIri(type) || isSyntax(terms, type); });
    return types;
}

} // namespace axiomat
