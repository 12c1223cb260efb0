#include "model/reasoning/misreading.h"

#include "model/base/strings.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/typing.h"

#include <QRegularExpression>
#include <algorithm>
#include <unordered_set>

namespace axiomat {
namespace {

using enum Construct;

bool isLogicalProperty(const Expression& entity)
{
    return entity.is(ObjectProperty) || entity.is(DataProperty);
}

/// Whether a number or truth value is not spelled as its datatype demands, so that it has no value at all.
bool isIllTyped(const Terms& terms, const Expression& leaf)
{
    static const QRegularExpression integerType("^(integer|long|int|short|byte|.*Integer|unsigned.*)$");
    static const QRegularExpression integer("^[+-]?[0-9]+$");
    static const QRegularExpression decimal("^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)$");
    static const QRegularExpression floating("^([+-]?(([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?|INF)|NaN)$");
    static const QRegularExpression boolean("^(true|false|1|0)$");
    const TermId type = leaf.is(Literal) ? terms.datatype(leaf.term) : noTerm;
    if (type == "xsd:string"_term || !terms.isReserved(type))
        return false;
    const auto lacks = [&](const QRegularExpression& form) {
        return !form.match(terms.string(leaf.term).trimmed()).hasMatch();
    };
    switch (type) {
    case "xsd:boolean"_term: return lacks(boolean);
    case "xsd:decimal"_term: return lacks(decimal);
    case "xsd:float"_term:
    case "xsd:double"_term: return lacks(floating);
    default: return integerType.match(toQString(localName(terms.text(type)))).hasMatch() && lacks(integer);
    }
}

} // namespace

int countMisreadings(const Graph& graph, std::span<const StatedAxiom> axioms)
{
    std::unordered_set<TermId> properties;
    for (const TermId kind : {"owl:ObjectProperty"_term, "owl:DatatypeProperty"_term}) {
        for (const TermId property : graph.subjects("rdf:type"_term, kind))
            properties.insert(property);
    }
    int count = 0;
    for (const StatedAxiom& stated : axioms) {
        forEachLeaf(stated.axiom, [&](const Expression& entity) {
            if (isLogicalProperty(entity))
                properties.insert(entity.term);
            count += isIllTyped(graph.terms(), entity) ? 1 : 0;
        });
    }
    count += static_cast<int>(std::ranges::count_if(properties, [&](TermId property) {
        return isPropertyOfKind(graph, property, ObjectProperty) && isPropertyOfKind(graph, property, DataProperty);
    }));
    std::erase_if(properties, [&](TermId property) { return isPropertyOfKind(graph, property, AnnotationProperty); });
    AxiomReader reader(graph);
    graph.forEach([&](const Triple& triple) {
        if (triple.predicate == "owl:members"_term && !graph.object(triple.subject, "rdf:type"_term))
            ++count;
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
        mayChange = mayChange || isIllTyped(graph.terms(), entity) ||
                    (isLogicalProperty(entity) && !isPropertyOfKind(graph, entity.term, entity.construct));
    });
    return mayChange;
}

} // namespace axiomat
