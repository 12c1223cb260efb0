#include "model/reasoning/misreading.h"

#include "model/mapping/axiomreader.h"
#include "model/mapping/typing.h"

#include <algorithm>
#include <unordered_set>

namespace axiomat {
namespace {

using enum Construct;

bool isLogicalProperty(const Expression& entity)
{
    return entity.is(ObjectProperty) || entity.is(DataProperty);
}

} // namespace

int countMisreadings(const Graph& graph, std::span<const StatedAxiom> axioms)
{
    std::unordered_set<TermId> properties;
    for (const TermId kind : {"owl:ObjectProperty"_term, "owl:DatatypeProperty"_term}) {
        for (const TermId property : graph.subjects("rdf:type"_term, kind))
            properties.insert(property);
    }
    for (const StatedAxiom& stated : axioms) {
        forEachLeaf(stated.axiom, [&](const Expression& entity) {
            if (isLogicalProperty(entity))
                properties.insert(entity.term);
        });
    }
    auto count = static_cast<int>(std::ranges::count_if(properties, [&](TermId property) {
        return isPropertyOfKind(graph, property, ObjectProperty) && isPropertyOfKind(graph, property, DataProperty);
    }));
    std::erase_if(properties, [&](TermId property) { return isPropertyOfKind(graph, property, AnnotationProperty); });
    AxiomReader reader(graph);
    graph.forEach([&](const Triple& triple) {
        if (!properties.contains(triple.predicate))
            return;
        const std::optional<Axiom> axiom = reader.bareAxiom(triple);
        count += axiom && axiom->is(AnnotationAssertion) ? 1 : 0;
    });
    return count;
}

bool mayChangeMisreadings(const Graph& graph, const Axiom& axiom)
{
    if (axiom.is(AnnotationAssertion))
        return !isPropertyOfKind(graph, axiom[0].term, AnnotationProperty);
    bool mayChange = false;
    forEachLeaf(axiom, [&](const Expression& entity) {
        mayChange = mayChange || (isLogicalProperty(entity) && !isPropertyOfKind(graph, entity.term, entity.construct));
    });
    return mayChange;
}

} // namespace axiomat
