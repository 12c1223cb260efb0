#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace axiomat {

/// A dense index into Terms.
using TermId = std::uint32_t;
constexpr TermId noTerm = 0;

struct KnownNamespace {
    std::string_view prefix;
    std::string_view iri;
};

constexpr auto knownNamespaces = std::to_array<KnownNamespace>({
    {"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
    {"rdfs", "http://www.w3.org/2000/01/rdf-schema#"},
    {"owl", "http://www.w3.org/2002/07/owl#"},
    {"xsd", "http://www.w3.org/2001/XMLSchema#"},
    {"swrl", "http://www.w3.org/2003/11/swrl#"},
    {"skos", "http://www.w3.org/2004/02/skos/core#"},
    {"dc", "http://purl.org/dc/elements/1.1/"},
    {"dcterms", "http://purl.org/dc/terms/"},
    {"obo", "http://purl.obolibrary.org/obo/"},
    {"oboInOwl", "http://www.geneontology.org/formats/oboInOwl#"},
    {"axm", "urn:axiomat:review#"},
});

/// The first so many are those of RDF, RDFS, OWL and XML Schema.
constexpr std::size_t standardNamespaceCount = 4;

/// Every Terms table starts with these, so their ids are constants. Ids are never stored: the order is free.
// clang-format off
constexpr auto knownTerms = std::to_array<std::string_view>({
    "",
    "rdf:type", "rdf:first", "rdf:rest", "rdf:nil", "rdf:List", "rdf:Property", "rdf:PlainLiteral", "rdf:langString",
    "rdfs:subClassOf", "rdfs:subPropertyOf", "rdfs:domain", "rdfs:range", "rdfs:label", "rdfs:comment", "rdfs:seeAlso",
    "rdfs:isDefinedBy", "rdfs:Class", "rdfs:Datatype", "rdfs:Literal", "rdfs:Resource", "rdf:XMLLiteral", "rdf:HTML",
    "owl:Thing", "owl:Nothing", "owl:Class", "owl:Restriction", "owl:DataRange", "owl:Ontology", "owl:imports",
    "owl:versionIRI", "owl:versionInfo", "owl:priorVersion", "owl:backwardCompatibleWith", "owl:incompatibleWith",
    "owl:deprecated", "owl:DeprecatedClass", "owl:DeprecatedProperty", "owl:ObjectProperty", "owl:DatatypeProperty",
    "owl:AnnotationProperty", "owl:OntologyProperty", "owl:NamedIndividual", "owl:topObjectProperty",
    "owl:bottomObjectProperty", "owl:topDataProperty", "owl:bottomDataProperty", "owl:real", "owl:rational",
    "owl:equivalentClass", "owl:disjointWith", "owl:disjointUnionOf", "owl:equivalentProperty",
    "owl:propertyDisjointWith", "owl:inverseOf", "owl:propertyChainAxiom", "owl:hasKey", "owl:sameAs",
    "owl:differentFrom", "owl:AllDisjointClasses", "owl:AllDisjointProperties", "owl:AllDifferent", "owl:members",
    "owl:distinctMembers", "owl:FunctionalProperty", "owl:InverseFunctionalProperty", "owl:ReflexiveProperty",
    "owl:IrreflexiveProperty", "owl:SymmetricProperty", "owl:AsymmetricProperty", "owl:TransitiveProperty",
    "owl:intersectionOf", "owl:unionOf", "owl:complementOf", "owl:oneOf", "owl:onProperty", "owl:onProperties",
    "owl:someValuesFrom", "owl:allValuesFrom", "owl:hasValue", "owl:hasSelf", "owl:minCardinality",
    "owl:maxCardinality", "owl:cardinality", "owl:minQualifiedCardinality", "owl:maxQualifiedCardinality",
    "owl:qualifiedCardinality", "owl:onClass", "owl:onDataRange", "owl:datatypeComplementOf", "owl:onDatatype",
    "owl:withRestrictions", "owl:NegativePropertyAssertion", "owl:sourceIndividual", "owl:assertionProperty",
    "owl:targetIndividual", "owl:targetValue", "owl:Axiom", "owl:Annotation", "owl:annotatedSource",
    "owl:annotatedProperty", "owl:annotatedTarget",
    "swrl:Imp", "swrl:body", "swrl:head", "swrl:AtomList", "swrl:Variable", "swrl:ClassAtom", "swrl:DataRangeAtom",
    "swrl:IndividualPropertyAtom", "swrl:DatavaluedPropertyAtom", "swrl:BuiltinAtom", "swrl:SameIndividualAtom",
    "swrl:DifferentIndividualsAtom", "swrl:classPredicate", "swrl:dataRange", "swrl:propertyPredicate",
    "swrl:builtin", "swrl:Builtin", "swrl:argument1", "swrl:argument2", "swrl:arguments",
    "xsd:string", "xsd:boolean", "xsd:integer", "xsd:nonNegativeInteger", "xsd:decimal", "xsd:float", "xsd:double",
    "xsd:date", "xsd:dateTime", "xsd:anyURI", "xsd:length", "xsd:minLength", "xsd:maxLength", "xsd:pattern",
    "xsd:minInclusive", "xsd:minExclusive", "xsd:maxInclusive", "xsd:maxExclusive", "xsd:totalDigits",
    "xsd:fractionDigits", "rdf:langRange",
    "skos:Concept", "skos:broader", "skos:narrower", "skos:prefLabel", "skos:altLabel", "skos:definition",
    "dc:creator", "dc:date", "dc:title", "dc:description", "dcterms:contributor", "dcterms:creator", "dcterms:date",
    "dcterms:title", "dcterms:description", "obo:IAO_0000115", "obo:IAO_0000118", "oboInOwl:hasExactSynonym",
    "oboInOwl:hasBroadSynonym", "oboInOwl:hasNarrowSynonym", "oboInOwl:hasRelatedSynonym",
    "axm:proposal", "axm:status", "axm:rationale", "axm:confidence", "axm:learner", "axm:evidence",
    "axm:alreadyAsserted", "axm:rejectedDisjointWith", "axm:unsureDisjointWith", "axm:rejectedAxiom",
    "axm:unsureAxiom", "axm:acceptedDisjointWith", "axm:standsFor",
    "axm:relatedTo", "axm:rejectedRelationTo", "axm:unsureRelationTo", "axm:rating", "axm:ratedRelationTo", "axm:reviewer", "axm:date",
});
// clang-format on

/// `"owl:Thing"_term` is that IRI's id in every table. A name that is not in knownTerms does not compile.
consteval TermId operator""_term(const char* name, std::size_t size)
{
    TermId id = 1;
    while (knownTerms.at(id) != std::string_view(name, size))
        ++id;
    return id;
}

} // namespace axiomat
