#include "model/mapping/typing.h"

#include "model/mapping/forms.h"

namespace axiomat {
namespace {

bool isBuiltInAnnotation(TermId term)
{
    switch (term) {
    case "rdfs:label"_term:
    case "rdfs:comment"_term:
    case "rdfs:seeAlso"_term:
    case "rdfs:isDefinedBy"_term:
    case "owl:deprecated"_term:
    case "owl:versionInfo"_term:
    case "owl:priorVersion"_term:
    case "owl:backwardCompatibleWith"_term:
    case "owl:incompatibleWith"_term: return true;
    default: return false;
    }
}

bool hasType(const Graph& graph, TermId term, TermId type)
{
    return graph.contains({term, "rdf:type"_term, type});
}

} // namespace

bool isDataRange(const Graph& graph, TermId term)
{
    switch (term) {
    case "rdfs:Literal"_term:
    case "rdf:PlainLiteral"_term:
    case "rdf:langString"_term:
    case "rdf:XMLLiteral"_term:
    case "rdf:HTML"_term:
    case "owl:real"_term:
    case "owl:rational"_term: return true;
    default: break;
    }
    if (hasType(graph, term, "owl:Class"_term))
        return false;
    return hasType(graph, term, "rdfs:Datatype"_term) || hasType(graph, term, "owl:DataRange"_term) ||
           (graph.terms().isIri(term) && graph.terms().text(term).starts_with("http://www.w3.org/2001/XMLSchema#"));
}

bool isPropertyOfKind(const Graph& graph, TermId term, Construct kind)
{
    if (hasType(graph, term, forms::find(forms::declarations, kind)->term))
        return true;
    if (kind == Construct::ObjectProperty)
        return term == "owl:topObjectProperty"_term || term == "owl:bottomObjectProperty"_term;
    if (kind == Construct::DataProperty)
        return term == "owl:topDataProperty"_term || term == "owl:bottomDataProperty"_term;
    return isBuiltInAnnotation(term) || hasType(graph, term, "owl:OntologyProperty"_term);
}

std::optional<Construct> propertyKind(const Graph& graph, TermId property)
{
    using enum Construct;
    if (graph.terms().isBlank(property))
        return ObjectProperty;
    for (const Construct kind : {ObjectProperty, DataProperty, AnnotationProperty}) {
        if (isPropertyOfKind(graph, property, kind))
            return kind;
    }
    for (const TermId type : graph.objects(property, "rdf:type"_term)) {
        if (type != "owl:FunctionalProperty"_term && forms::find(forms::characteristics, &forms::Form::term, type))
            return ObjectProperty;
    }
    if (const TermId range = graph.object(property, "rdfs:range"_term))
        return isDataRange(graph, range) ? DataProperty : ObjectProperty;
    return std::nullopt;
}

bool isUserPredicate(const Terms& terms, TermId predicate)
{
    if (predicate >= knownTerms.size())
        return true;
    switch (predicate) {
    case "owl:topObjectProperty"_term:
    case "owl:bottomObjectProperty"_term:
    case "owl:topDataProperty"_term:
    case "owl:bottomDataProperty"_term: return true;
    default:
        return isBuiltInAnnotation(predicate) ||
               !(terms.isReserved(predicate) || knownTerms[predicate].starts_with("swrl:"));
    }
}

} // namespace axiomat
