#pragma once

// The tables of "OWL 2 Mapping to RDF Graphs" and of SWRL's RDF form, read in both directions.
// Where rows share a term, the first whose operands fit the graph applies.

#include "model/owl/construct.h"
#include "model/rdf/vocabulary.h"

#include <algorithm>

namespace axiomat::forms {

using enum Construct;

struct Form {
    Construct construct;
    TermId term;
    TermId second = noTerm;
};

/// `entity rdf:type term`
constexpr auto declarations = std::to_array<Form>({
    {Class, "owl:Class"_term},
    {Datatype, "rdfs:Datatype"_term},
    {ObjectProperty, "owl:ObjectProperty"_term},
    {DataProperty, "owl:DatatypeProperty"_term},
    {AnnotationProperty, "owl:AnnotationProperty"_term},
    {NamedIndividual, "owl:NamedIndividual"_term},
    {Class, "rdfs:Class"_term},
    {AnnotationProperty, "owl:OntologyProperty"_term},
});

/// `property rdf:type term`
constexpr auto characteristics = std::to_array<Form>({
    {FunctionalObjectProperty, "owl:FunctionalProperty"_term},
    {FunctionalDataProperty, "owl:FunctionalProperty"_term},
    {InverseFunctionalObjectProperty, "owl:InverseFunctionalProperty"_term},
    {ReflexiveObjectProperty, "owl:ReflexiveProperty"_term},
    {IrreflexiveObjectProperty, "owl:IrreflexiveProperty"_term},
    {SymmetricObjectProperty, "owl:SymmetricProperty"_term},
    {AsymmetricObjectProperty, "owl:AsymmetricProperty"_term},
    {TransitiveObjectProperty, "owl:TransitiveProperty"_term},
});

/// `first term second`. More than two operands are a node of type `second` with owl:members, or else a chain.
constexpr auto links = std::to_array<Form>({
    {SubClassOf, "rdfs:subClassOf"_term},
    {EquivalentClasses, "owl:equivalentClass"_term},
    {DatatypeDefinition, "owl:equivalentClass"_term},
    {DisjointClasses, "owl:disjointWith"_term, "owl:AllDisjointClasses"_term},
    {SubObjectPropertyOf, "rdfs:subPropertyOf"_term},
    {SubDataPropertyOf, "rdfs:subPropertyOf"_term},
    {SubAnnotationPropertyOf, "rdfs:subPropertyOf"_term},
    {EquivalentObjectProperties, "owl:equivalentProperty"_term},
    {EquivalentDataProperties, "owl:equivalentProperty"_term},
    {DisjointObjectProperties, "owl:propertyDisjointWith"_term, "owl:AllDisjointProperties"_term},
    {DisjointDataProperties, "owl:propertyDisjointWith"_term, "owl:AllDisjointProperties"_term},
    {InverseObjectProperties, "owl:inverseOf"_term},
    {ObjectPropertyDomain, "rdfs:domain"_term},
    {DataPropertyDomain, "rdfs:domain"_term},
    {AnnotationPropertyDomain, "rdfs:domain"_term},
    {ObjectPropertyRange, "rdfs:range"_term},
    {DataPropertyRange, "rdfs:range"_term},
    {AnnotationPropertyRange, "rdfs:range"_term},
    {SameIndividual, "owl:sameAs"_term},
    {DifferentIndividuals, "owl:differentFrom"_term, "owl:AllDifferent"_term},
});

/// `[ a second ; term operands ]`, where several operands are a list.
constexpr auto connectives = std::to_array<Form>({
    {ObjectIntersectionOf, "owl:intersectionOf"_term, "owl:Class"_term},
    {ObjectUnionOf, "owl:unionOf"_term, "owl:Class"_term},
    {ObjectComplementOf, "owl:complementOf"_term, "owl:Class"_term},
    {ObjectOneOf, "owl:oneOf"_term, "owl:Class"_term},
    {DataIntersectionOf, "owl:intersectionOf"_term, "rdfs:Datatype"_term},
    {DataUnionOf, "owl:unionOf"_term, "rdfs:Datatype"_term},
    {DataComplementOf, "owl:datatypeComplementOf"_term, "rdfs:Datatype"_term},
    {DataOneOf, "owl:oneOf"_term, "rdfs:Datatype"_term},
    {ObjectInverseOf, "owl:inverseOf"_term},
});

/// `[ a owl:Restriction ; owl:onProperty p ; term value ]`; a qualified cardinality uses `second`.
constexpr auto restrictions = std::to_array<Form>({
    {ObjectSomeValuesFrom, "owl:someValuesFrom"_term},
    {DataSomeValuesFrom, "owl:someValuesFrom"_term},
    {ObjectAllValuesFrom, "owl:allValuesFrom"_term},
    {DataAllValuesFrom, "owl:allValuesFrom"_term},
    {ObjectHasValue, "owl:hasValue"_term},
    {DataHasValue, "owl:hasValue"_term},
    {ObjectHasSelf, "owl:hasSelf"_term},
    {ObjectMinCardinality, "owl:minCardinality"_term, "owl:minQualifiedCardinality"_term},
    {DataMinCardinality, "owl:minCardinality"_term, "owl:minQualifiedCardinality"_term},
    {ObjectMaxCardinality, "owl:maxCardinality"_term, "owl:maxQualifiedCardinality"_term},
    {DataMaxCardinality, "owl:maxCardinality"_term, "owl:maxQualifiedCardinality"_term},
    {ObjectExactCardinality, "owl:cardinality"_term, "owl:qualifiedCardinality"_term},
    {DataExactCardinality, "owl:cardinality"_term, "owl:qualifiedCardinality"_term},
});

/// `[ a term ; second predicate ; swrl:argument1 … ]`
constexpr auto atoms = std::to_array<Form>({
    {ClassAtom, "swrl:ClassAtom"_term, "swrl:classPredicate"_term},
    {DataRangeAtom, "swrl:DataRangeAtom"_term, "swrl:dataRange"_term},
    {ObjectPropertyAtom, "swrl:IndividualPropertyAtom"_term, "swrl:propertyPredicate"_term},
    {DataPropertyAtom, "swrl:DatavaluedPropertyAtom"_term, "swrl:propertyPredicate"_term},
    {BuiltInAtom, "swrl:BuiltinAtom"_term, "swrl:builtin"_term},
    {SameIndividualAtom, "swrl:SameIndividualAtom"_term},
    {DifferentIndividualsAtom, "swrl:DifferentIndividualsAtom"_term},
});

/// The first row whose `column` has the value; null if none.
template <typename Table, typename Value>
const Form* find(const Table& table, Value Form::*column, Value value)
{
    const auto row = std::ranges::find(table, value, column);
    return row == table.end() ? nullptr : &*row;
}

template <typename Table>
const Form* find(const Table& table, Construct construct)
{
    return find(table, &Form::construct, construct);
}

} // namespace axiomat::forms
