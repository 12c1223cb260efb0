#include "model/syntax/manchester/placement.h"

#include "model/owl/manchesterprinter.h"

namespace axiomat::manchester {
namespace {

using enum Construct;

bool isWritable(const Expression& part)
{
    switch (part.construct) {
    case Declaration:
    case DatatypeDefinition:
    case DLSafeRule: return part.annotations.empty();
    case ObjectIntersectionOf:
    case ObjectUnionOf:
    case DataIntersectionOf:
    case DataUnionOf:
    case ObjectPropertyChain: return part.operands.size() > 1;
    case ObjectOneOf:
    case DataOneOf:
    case Body:
    case Head: return !part.operands.empty();
    case HasKey: return !part[1].operands.empty() || !part[2].operands.empty();
    case ObjectPropertyAtom: return part[0].is(ObjectProperty);
    case DataRangeAtom: return part[0].is(Datatype) || part[0].is(DatatypeRestriction);
    case FacetRestriction: return std::ranges::count(manchesterFacets, part[0].term, &Facet::iri) > 0;
    default: return true;
    }
}

bool isAllWritable(const Expression& expression)
{
    return isWritable(expression) && std::ranges::all_of(expression.operands, isAllWritable);
}

/// The operand that would head the frame; null if the section does not take the axiom.
const Expression* subjectIn(const Section& section, const Axiom& axiom)
{
    const Construct construct = axiom.construct;
    if (section.shape == Shape::Fact)
        return construct >= ObjectPropertyAssertion && construct <= NegativeDataPropertyAssertion ? &axiom[1] : nullptr;
    if (section.axiom == FunctionalObjectProperty)
        return construct >= FunctionalObjectProperty && construct <= TransitiveObjectProperty ? &axiom[0] : nullptr;
    if (section.axiom != construct || axiom[0].is(ObjectPropertyChain) != (section.shape == Shape::Chain))
        return nullptr;
    if (section.shape == Shape::SubjectFirst && axiom.operands.size() != 2)
        return nullptr;
    const bool isSecond =
        section.shape == Shape::SubjectLast || section.shape == Shape::Chain || section.shape == Shape::Annotation;
    return &axiom[isSecond ? 1 : 0];
}

} // namespace

const Frame* frameOf(Construct construct)
{
    const auto* found =
        std::ranges::find(frames, construct == AnonymousIndividual ? NamedIndividual : construct, &Frame::construct);
    return found == frames.end() ? nullptr : found;
}

std::optional<Placement> placementOf(const Axiom& axiom, Construct annotated)
{
    if (!isAllWritable(axiom))
        return std::nullopt;
    if (axiom.is(Declaration))
        return Placement{frameOf(axiom[0].construct), axiom[0].term};
    for (const Section& section : sections) {
        const Expression* subject = subjectIn(section, axiom);
        if (subject && isLeaf(subject->construct) && (!axiom.is(AnnotationAssertion) || section.frame == annotated))
            return Placement{frameOf(section.frame), subject->term, &section};
    }
    if (const Frame* frame = frameOf(axiom.construct))
        return Placement{frame};
    return std::nullopt;
}

} // namespace axiomat::manchester
