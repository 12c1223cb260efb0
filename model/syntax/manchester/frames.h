#pragma once

#include "model/owl/construct.h"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <unordered_map>

namespace axiomat::manchester {

/// A keyword that starts a frame.
struct Frame {
    std::string_view keyword;
    Construct construct; ///< the kind of entity described, or the axiom that the whole frame states
};

/// How an entry of a section and the subject of its frame make an axiom.
enum class Shape { SubjectFirst, SubjectLast, Annotation, Characteristic, Fact, Chain, Union, Key };

struct Section {
    Construct frame;
    std::string_view keyword;
    Construct axiom; ///< one of them, if there are several
    Shape shape = Shape::SubjectFirst;
};

// Both tables are in the order in which Protégé writes.
constexpr auto frames = [] {
    using enum Construct;
    return std::to_array<Frame>({
        {"AnnotationProperty:", AnnotationProperty},
        {"Datatype:", Datatype},
        {"ObjectProperty:", ObjectProperty},
        {"DataProperty:", DataProperty},
        {"Class:", Class},
        {"Individual:", NamedIndividual},
        {"DisjointClasses:", DisjointClasses},
        {"EquivalentClasses:", EquivalentClasses},
        {"DisjointProperties:", DisjointObjectProperties},
        {"EquivalentProperties:", EquivalentObjectProperties},
        {"DisjointProperties:", DisjointDataProperties},
        {"EquivalentProperties:", EquivalentDataProperties},
        {"DifferentIndividuals:", DifferentIndividuals},
        {"SameIndividual:", SameIndividual},
        {"Rule:", DLSafeRule},
    });
}();

constexpr auto sections = [] {
    using enum Construct;
    return std::to_array<Section>({
        {AnnotationProperty, "Annotations:", AnnotationAssertion, Shape::Annotation},
        {AnnotationProperty, "SubPropertyOf:", SubAnnotationPropertyOf},
        {AnnotationProperty, "Domain:", AnnotationPropertyDomain},
        {AnnotationProperty, "Range:", AnnotationPropertyRange},
        {Datatype, "Annotations:", AnnotationAssertion, Shape::Annotation},
        {Datatype, "EquivalentTo:", DatatypeDefinition},
        {ObjectProperty, "Annotations:", AnnotationAssertion, Shape::Annotation},
        {ObjectProperty, "SubPropertyOf:", SubObjectPropertyOf},
        {ObjectProperty, "SuperPropertyOf:", SubObjectPropertyOf, Shape::SubjectLast},
        {ObjectProperty, "EquivalentTo:", EquivalentObjectProperties},
        {ObjectProperty, "DisjointWith:", DisjointObjectProperties},
        {ObjectProperty, "SubPropertyChain:", SubObjectPropertyOf, Shape::Chain},
        {ObjectProperty, "Characteristics:", FunctionalObjectProperty, Shape::Characteristic},
        {ObjectProperty, "Domain:", ObjectPropertyDomain},
        {ObjectProperty, "Range:", ObjectPropertyRange},
        {ObjectProperty, "InverseOf:", InverseObjectProperties},
        {DataProperty, "Annotations:", AnnotationAssertion, Shape::Annotation},
        {DataProperty, "Characteristics:", FunctionalDataProperty, Shape::Characteristic},
        {DataProperty, "Domain:", DataPropertyDomain},
        {DataProperty, "Range:", DataPropertyRange},
        {DataProperty, "SubPropertyOf:", SubDataPropertyOf},
        {DataProperty, "SuperPropertyOf:", SubDataPropertyOf, Shape::SubjectLast},
        {DataProperty, "EquivalentTo:", EquivalentDataProperties},
        {DataProperty, "DisjointWith:", DisjointDataProperties},
        {Class, "Annotations:", AnnotationAssertion, Shape::Annotation},
        {Class, "EquivalentTo:", EquivalentClasses},
        {Class, "SubClassOf:", SubClassOf},
        {Class, "SuperClassOf:", SubClassOf, Shape::SubjectLast},
        {Class, "DisjointUnionOf:", DisjointUnion, Shape::Union},
        {Class, "DisjointWith:", DisjointClasses},
        {Class, "HasKey:", HasKey, Shape::Key},
        {NamedIndividual, "Annotations:", AnnotationAssertion, Shape::Annotation},
        {NamedIndividual, "Types:", ClassAssertion, Shape::SubjectLast},
        {NamedIndividual, "Facts:", ObjectPropertyAssertion, Shape::Fact},
        {NamedIndividual, "SameAs:", SameIndividual},
        {NamedIndividual, "DifferentFrom:", DifferentIndividuals},
        {Class, "Individuals:", ClassAssertion}, // only read: the individual's own frame comes first
    });
}();

/// Null if the word starts no frame.
inline const Frame* frameNamed(std::string_view word)
{
    const auto* found = std::ranges::find(frames, word, &Frame::keyword);
    return found == frames.end() ? nullptr : found;
}

/// Whether the word starts a directive, a frame or a section. Other words that end in a colon are prefixed names.
inline bool isKeyword(std::string_view word)
{
    return word.ends_with(':') && (word == "Prefix:" || word == "Ontology:" || word == "Import:" || frameNamed(word) ||
                                   std::ranges::find(sections, word, &Section::keyword) != sections.end());
}

/// What the frames of a document say of one IRI. It holds in the whole document.
struct Heading {
    std::string_view name; ///< as the first frame spells it
    unsigned kinds = 0;
    std::set<std::string, std::less<>> inverses; ///< the IRIs under its "InverseOf:"
};
/// By IRI. This is the survey in the outline of a document.
using Headings = std::unordered_map<std::string, Heading>;

/// For sets of kinds of entity, such as Heading::kinds.
constexpr unsigned bitOf(Construct kind)
{
    return 1U << static_cast<unsigned>(kind);
}

} // namespace axiomat::manchester
