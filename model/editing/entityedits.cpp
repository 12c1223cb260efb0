#include "model/editing/entityedits.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/browsing/trees.h"
#include "model/editing/annotationedits.h"
#include "model/editing/axiomedits.h"
#include "model/editing/draft.h"
#include "model/mapping/forms.h"
#include "model/owl/hierarchy.h"
#include "model/owl/newclasses.h"
#include "model/review/record.h"

namespace axiomat {
namespace {

using enum Construct;

TermId linkToParent(Construct kind)
{
    if (kind == Class)
        return "rdfs:subClassOf"_term;
    return kind == NamedIndividual ? "rdf:type"_term : "rdfs:subPropertyOf"_term;
}

/// Where classes go by the end of their IRI, a new one must not take the name of another.
void checkNameIsFree(const Ontology& ontology, TermId minted, TermId label)
{
    const Terms& terms = ontology.terms();
    const std::string_view iri = terms.text(minted);
    // That is how an IRI is made whose words are taken.
    const TermId other = iri.ends_with("_2") ? terms.findIri(iri.substr(0, iri.size() - 2)) : noTerm;
    if (ontology.isClass(other) && Names(ontology).labelLiteral(other) == noTerm)
        throw Error(Tr::tr("“%1” is the name of %2 already.").arg(terms.string(label), terms.string(other)));
}

std::vector<TermId> primitiveChildren(const Ontology& ontology, TermId parent)
{
    std::vector<TermId> children =
        parent == classHierarchy.top ? rootsOf(ontology, classHierarchy) : assertedChildren(ontology, parent);
    std::erase_if(children, [&](TermId cls) { return isDefined(ontology, cls) || ontology.isDeprecated(cls); });
    std::ranges::sort(children);
    std::vector<TermId> apart;
    for (const TermId child : children) {
        const auto isSibling = [&](TermId above) {
            return above != child && std::ranges::binary_search(children, above);
        };
        if (std::ranges::none_of(assertedAncestors(ontology, child), isSibling))
            apart.push_back(child);
    }
    return apart;
}

} // namespace

ChangeSet addEntity(const Ontology& ontology, Construct kind, const QString& label, const std::vector<TermId>& parents,
                    IdRanges& ranges)
{
    const QString name = storedName(label);
    if (name.isEmpty())
        throw Error(Tr::tr("The name is empty."));
    Draft draft(ontology);
    TermId entity = ranges.exist() ? ranges.next(ontology) : noTerm;
    if (kind == Class && entity == noTerm) {
        const NewClasses made = newClasses(ontology, {name}, noTerm);
        entity = made.classes.front();
        draft.apply(made.change);
    } else {
        LabelStyle style = LabelStyle::of(ontology);
        style.isCapital = style.isCapital && kind == Class;
        const bool isProperName = kind == NamedIndividual && name.front().isUpper();
        entity = entity ? entity : (isProperName ? stableIris : stablePropertyIris)(ontology, {name}).front();
        draft.add({{entity, "rdf:type"_term, forms::find(forms::declarations, kind)->term},
                   {entity, "rdfs:label"_term, style.literalFor(ontology.terms(), name)}});
    }
    const TermId literal = draft.ontology().own().object(entity, "rdfs:label"_term);
    checkLabelIsFree(draft.ontology(), entity, literal);
    if (kind == Class)
        checkNameIsFree(ontology, entity, literal);
    for (const TermId parent : parents) {
        if (!ontology.terms().isReserved(parent))
            draft.add({{entity, linkToParent(kind), parent}});
    }
    return draft.change();
}

std::vector<TermId> statedParents(const Ontology& ontology, TermId entity)
{
    const Terms& terms = ontology.terms();
    std::vector<TermId> parents = ontology.graph().objects(entity, linkToParent(shownKindOf(ontology, entity)));
    std::erase_if(parents, [&](TermId parent) {
        return !terms.isIri(parent) || (terms.isReserved(parent) && parent != classHierarchy.top);
    });
    return parents;
}

ChangeSet moveClass(const Ontology& ontology, TermId cls, const std::vector<TermId>& from, TermId parent)
{
    const Names names(ontology);
    if (parent == cls)
        throw Error(Tr::tr("A class cannot be its own parent."));
    if (std::ranges::binary_search(assertedAncestors(ontology, parent), cls))
        throw Error(Tr::tr("“%1” is a kind of “%2”, so the move would make a cycle.")
                        .arg(names.label(parent), names.label(cls)));
    Draft draft(ontology);
    // An undeclared class would vanish with its last axiom.
    if (ontology.graph().object(cls, "rdf:type"_term) == noTerm)
        draft.add({{cls, "rdf:type"_term, "owl:Class"_term}});
    for (const TermId old : from) {
        if (old != parent)
            draft.apply(removeAxiom(draft.ontology(), make(SubClassOf, namedClass(cls), namedClass(old))));
    }
    if (const Triple link{cls, "rdfs:subClassOf"_term, parent};
        parent != classHierarchy.top && !ontology.graph().contains(link))
        draft.add({link});
    return draft.change();
}

ChangeSet makeSiblingsDisjoint(const Ontology& ontology, TermId cls)
{
    std::vector<TermId> parents = assertedParents(ontology, cls);
    if (parents.empty())
        parents.push_back(classHierarchy.top);
    Draft draft(ontology);
    for (const TermId parent : parents) {
        Axiom axiom{DisjointClasses};
        std::ranges::transform(primitiveChildren(ontology, parent), std::back_inserter(axiom.operands), namedClass);
        if (axiom.operands.size() > 1)
            draft.apply(restated(draft.ontology(), {}, canonical(ontology.terms(), std::move(axiom))));
    }
    if (draft.change().empty())
        throw Error(
            Tr::tr("“%1” has no primitive siblings, or that axiom is there already.").arg(Names(ontology).label(cls)));
    return draft.change();
}

} // namespace axiomat
