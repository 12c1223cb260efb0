#include "widgets/entity/sections.h"

#include "model/base/strings.h"
#include "model/base/tr.h"

#include <algorithm>

namespace axiomat {
namespace {

using enum Construct;

std::vector<Section> classSections()
{
    return {
        {.title = Tr::tr("Equivalent To"), .constructs = {EquivalentClasses}, .alwaysShown = true},
        {.title = Tr::tr("SubClass Of"), .constructs = {SubClassOf}, .alwaysShown = true},
        {.title = Tr::tr("General class axioms"), .source = Section::Source::General},
        {.title = Tr::tr("SubClass Of (Anonymous Ancestor)"),
         .constructs = {SubClassOf, EquivalentClasses},
         .source = Section::Source::Inherited},
        {.title = Tr::tr("Instances"), .constructs = {ClassAssertion}, .alwaysShown = true},
        {Tr::tr("Target for Key"), {HasKey}, 0, " "},
        {.title = Tr::tr("Disjoint With"), .constructs = {DisjointClasses}, .alwaysShown = true},
        {Tr::tr("Disjoint Union Of"), {DisjointUnion}},
    };
}

std::vector<Section> propertySections()
{
    return {
        {Tr::tr("Characteristics"),
         {FunctionalObjectProperty, InverseFunctionalObjectProperty, TransitiveObjectProperty, SymmetricObjectProperty,
          AsymmetricObjectProperty, ReflexiveObjectProperty, IrreflexiveObjectProperty, FunctionalDataProperty}},
        {Tr::tr("Equivalent To"), {EquivalentObjectProperties, EquivalentDataProperties}},
        {.title = Tr::tr("SubProperty Of"),
         .constructs = {SubObjectPropertyOf, SubDataPropertyOf, SubAnnotationPropertyOf},
         .alwaysShown = true},
        {Tr::tr("Inverse Of"), {InverseObjectProperties}},
        {.title = Tr::tr("Domains"),
         .constructs = {ObjectPropertyDomain, DataPropertyDomain, AnnotationPropertyDomain},
         .alwaysShown = true},
        {.title = Tr::tr("Ranges"),
         .constructs = {ObjectPropertyRange, DataPropertyRange, AnnotationPropertyRange},
         .alwaysShown = true},
        {Tr::tr("Disjoint With"), {DisjointObjectProperties, DisjointDataProperties}},
        {Tr::tr("SuperProperty Of"), {SubObjectPropertyOf, SubDataPropertyOf, SubAnnotationPropertyOf}, 1},
    };
}

std::vector<Section> individualSections()
{
    return {
        {.title = Tr::tr("Types"), .constructs = {ClassAssertion}, .position = 1, .alwaysShown = true},
        {Tr::tr("Same Individual As"), {SameIndividual}},
        {Tr::tr("Different Individuals"), {DifferentIndividuals}},
        {.title = Tr::tr("Property assertions"),
         .constructs = {ObjectPropertyAssertion, DataPropertyAssertion},
         .position = 1,
         .separator = "&nbsp; ",
         .alwaysShown = true},
        {Tr::tr("Negative property assertions"),
         {NegativeObjectPropertyAssertion, NegativeDataPropertyAssertion},
         1,
         "&nbsp; "},
    };
}

std::vector<Section> axiomSections(Construct kind)
{
    switch (kind) {
    case Class: return classSections();
    case NamedIndividual: return individualSections();
    case Datatype: return {{Tr::tr("Datatype Definitions"), {DatatypeDefinition}}};
    default: return propertySections();
    }
}

} // namespace

std::optional<AxiomFrame> Section::frameFor(TermId entity, Construct kind) const
{
    if (source == Source::General)
        return AxiomFrame{};
    for (const Construct construct : constructs) {
        const Signature& signature = signatureOf(construct);
        if (source == Source::Direct && construct != HasKey && signature.most > 1 &&
            fits(kind, signature.sortAt(position)))
            return AxiomFrame{construct, entity, position};
    }
    return std::nullopt;
}

std::optional<std::vector<Expression>> Section::partsOf(const Axiom& axiom, TermId entity) const
{
    if (std::ranges::find(constructs, axiom.construct) == constructs.end())
        return std::nullopt;
    const Signature& signature = signatureOf(axiom.construct);
    const bool anywhere = (signature.unordered && signature.sorts.size() == 1) || axiom.is(InverseObjectProperties);
    for (std::size_t place = 0; place < axiom.operands.size(); ++place) {
        if ((anywhere || place == position) && isEntity(axiom[place].construct) && axiom[place].term == entity) {
            std::vector<Expression> others = axiom.operands;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(place));
            return others;
        }
    }
    return std::nullopt;
}

std::vector<Section> sectionsOf(Construct kind)
{
    std::vector<Section> sections = axiomSections(kind);
    sections.push_back({.title = Tr::tr("Proposed but not asserted"), .source = Section::Source::Unaccepted});
    return sections;
}

QString characteristicName(Construct construct)
{
    return toQString(nameOf(construct)).remove("ObjectProperty").remove("DataProperty");
}

} // namespace axiomat
