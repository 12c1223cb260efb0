#include "model/browsing/properties.h"

#include "model/mapping/typing.h"

#include <algorithm>

namespace axiomat {
namespace {

using enum Construct;

constexpr std::array propertyLinks{"rdfs:subPropertyOf"_term, "owl:equivalentProperty"_term, "owl:inverseOf"_term,
                                   "owl:propertyDisjointWith"_term};

bool isOfKind(const Graph& graph, TermId term, Construct kind)
{
    constexpr std::array extremes{"owl:topObjectProperty"_term, "owl:bottomObjectProperty"_term,
                                  "owl:topDataProperty"_term, "owl:bottomDataProperty"_term};
    return graph.terms().isIri(term) && std::ranges::count(extremes, term) == 0 &&
           (isPropertyOfKind(graph, term, kind) || kindOfProperty(graph, term).value_or(AnnotationProperty) == kind);
}

std::vector<TermId> othersOfKind(const Graph& graph, std::vector<TermId> found, TermId self, Construct kind)
{
    sortUnique(found);
    std::erase_if(found, [&](TermId term) { return term == self || !isOfKind(graph, term, kind); });
    return found;
}

bool restrictsToData(const Graph& graph, TermId restriction)
{
    return std::ranges::any_of(graph.about(restriction), [&](const Triple& part) {
        return part.predicate == "owl:hasValue"_term ? graph.terms().isLiteral(part.object)
                                                     : isDataRange(graph, part.object);
    });
}

} // namespace

std::optional<Construct> kindOfProperty(const Graph& graph, TermId property)
{
    if (const auto kind = propertyKind(graph, property))
        return kind;
    bool hasAxioms = graph.object(property, "rdfs:domain"_term) != noTerm ||
                     graph.object(property, "owl:propertyChainAxiom"_term) != noTerm ||
                     graph.contains({property, "rdf:type"_term, "owl:FunctionalProperty"_term});
    for (const TermId link : propertyLinks) {
        for (const auto& others : {graph.objects(property, link), graph.subjects(link, property)}) {
            for (const TermId other : others) {
                if (const auto kind = propertyKind(graph, other))
                    return kind;
                hasAxioms = true;
            }
        }
    }
    if (const auto restrictions = graph.subjects("owl:onProperty"_term, property); !restrictions.empty())
        return restrictsToData(graph, restrictions.front()) ? DataProperty : ObjectProperty;
    return hasAxioms ? std::optional(ObjectProperty) : std::nullopt;
}

std::vector<TermId> allProperties(const Ontology& ontology, Construct kind)
{
    const Terms& terms = ontology.terms();
    std::vector<bool> marked(terms.size());
    ontology.graph().forEach([&](const Triple& triple) {
        const auto [subject, predicate, object] = triple;
        switch (predicate) {
        case "rdf:type"_term:
            if (object < knownTerms.size() && knownTerms[object].ends_with("Property"))
                marked[subject] = true;
            break;
        case "rdfs:domain"_term:
        case "rdfs:range"_term:
        case "owl:propertyChainAxiom"_term: marked[subject] = true; break;
        case "owl:onProperty"_term: marked[object] = true; break;
        default:
            if (std::ranges::count(propertyLinks, predicate) > 0)
                marked[subject] = marked[object] = true;
            else if (!marked[predicate])
                marked[predicate] = isUserPredicate(terms, predicate);
        }
    });
    std::vector<TermId> found;
    for (TermId term = 0; term < marked.size(); ++term) {
        if (marked[term] && isOfKind(ontology.graph(), term, kind))
            found.push_back(term);
    }
    return found;
}

std::vector<TermId> superProperties(const Ontology& ontology, TermId property, Construct kind)
{
    const Graph& graph = ontology.graph();
    return othersOfKind(graph, graph.objects(property, "rdfs:subPropertyOf"_term), property, kind);
}

std::vector<TermId> subProperties(const Ontology& ontology, TermId property, Construct kind)
{
    const Graph& graph = ontology.graph();
    return othersOfKind(graph, graph.subjects("rdfs:subPropertyOf"_term, property), property, kind);
}

} // namespace axiomat
