#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace axiomat {

/// The nodes of OWL 2's structural specification and of SWRL, under their names in functional syntax.
// clang-format off
enum class Construct : std::uint8_t {
    // Leaves, which carry a term
    Class, Datatype, ObjectProperty, DataProperty, AnnotationProperty, NamedIndividual,
    AnonymousIndividual, Iri, Literal, Cardinality, Variable,
    // Parts
    ObjectInverseOf, ObjectPropertyChain, FacetRestriction, KeyProperties, Annotation,
    // Data ranges
    DataIntersectionOf, DataUnionOf, DataComplementOf, DataOneOf, DatatypeRestriction,
    // Class expressions
    ObjectIntersectionOf, ObjectUnionOf, ObjectComplementOf, ObjectOneOf, ObjectSomeValuesFrom, ObjectAllValuesFrom,
    ObjectHasValue, ObjectHasSelf, ObjectMinCardinality, ObjectMaxCardinality, ObjectExactCardinality,
    DataSomeValuesFrom, DataAllValuesFrom, DataHasValue, DataMinCardinality, DataMaxCardinality, DataExactCardinality,
    // Parts of rules
    Body, Head, ClassAtom, DataRangeAtom, ObjectPropertyAtom, DataPropertyAtom, BuiltInAtom, SameIndividualAtom,
    DifferentIndividualsAtom,
    // Logical axioms
    SubClassOf, EquivalentClasses, DisjointClasses, DisjointUnion,
    SubObjectPropertyOf, EquivalentObjectProperties, DisjointObjectProperties, InverseObjectProperties,
    ObjectPropertyDomain, ObjectPropertyRange, FunctionalObjectProperty, InverseFunctionalObjectProperty,
    ReflexiveObjectProperty, IrreflexiveObjectProperty, SymmetricObjectProperty, AsymmetricObjectProperty,
    TransitiveObjectProperty,
    SubDataPropertyOf, EquivalentDataProperties, DisjointDataProperties, DataPropertyDomain, DataPropertyRange,
    FunctionalDataProperty, DatatypeDefinition, HasKey,
    SameIndividual, DifferentIndividuals, ClassAssertion, ObjectPropertyAssertion, NegativeObjectPropertyAssertion,
    DataPropertyAssertion, NegativeDataPropertyAssertion, DLSafeRule,
    // Other axioms
    Declaration, AnnotationAssertion, SubAnnotationPropertyOf, AnnotationPropertyDomain, AnnotationPropertyRange,
};
// clang-format on

/// What may stand as an operand. The letters spell the signatures in construct.cpp.
enum class Sort : char {
    ClassExpression = 'C',
    NamedClass = 'c',
    DataRange = 'R',
    NamedDatatype = 'r',
    ObjectPropertyExpression = 'O',
    NamedObjectProperty = 'o',
    SubObjectProperty = 'P', ///< an object property expression or a chain
    DataProperty = 'D',
    AnnotationProperty = 'A',
    Individual = 'I',
    Literal = 'L',
    Cardinality = 'N',
    Iri = 'U',
    AnnotationSubject = 'S',
    AnnotationValue = 'V',
    Entity = 'E',
    Facet = 'F',
    ObjectKey = 'K', ///< KeyProperties of object property expressions
    DataKey = 'k',   ///< KeyProperties of data properties
    Body = 'B',
    Head = 'H',
    Atom = 'T',
    IndividualArgument = 'i',
    DataArgument = 'd',
    Axiom = 'X',
};

/// The operands that a construct takes, in the order of functional syntax.
struct Signature {
    std::string_view sorts; ///< one Sort a position; the last one repeats up to `most`
    std::size_t least = 0;
    std::size_t most = 0;
    bool unordered = false; ///< the repeated operands are a set

    Sort sortAt(std::size_t position) const
    {
        return Sort{sorts[position < sorts.size() ? position : sorts.size() - 1]};
    }
};

std::string_view nameOf(Construct construct);
std::optional<Construct> constructNamed(std::string_view name);
const Signature& signatureOf(Construct construct);
/// Whether a node of this construct may stand where `sort` is wanted.
bool fits(Construct construct, Sort sort);
/// The leaf that a bare IRI is where `sort` is wanted, if it may stand there.
std::optional<Construct> leafFor(Sort sort);

constexpr bool isEntity(Construct construct)
{
    return construct <= Construct::NamedIndividual;
}

constexpr bool isLeaf(Construct construct)
{
    return construct <= Construct::Variable;
}

constexpr bool isAxiom(Construct construct)
{
    return construct >= Construct::SubClassOf;
}

constexpr bool isLogicalAxiom(Construct construct)
{
    return isAxiom(construct) && construct < Construct::Declaration;
}

} // namespace axiomat
