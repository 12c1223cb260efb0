#include "model/browsing/trees.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/browsing/individuals.h"
#include "model/browsing/properties.h"
#include "model/mapping/typing.h"
#include "model/owl/concepts.h"
#include "model/owl/lookup.h"

#include <algorithm>

namespace axiomat {
namespace {

using enum Construct;

template <Construct Kind>
constexpr Hierarchy propertyHierarchy(TermId top)
{
    return {top, [](const Ontology& ontology) { return allProperties(ontology, Kind); },
            [](const Ontology& ontology, TermId property) { return superProperties(ontology, property, Kind); },
            [](const Ontology& ontology, TermId property) { return subProperties(ontology, property, Kind); }};
}

EntityOutline::Source assertedSource(const Ontology& ontology, const Hierarchy& hierarchy)
{
    return {hierarchy.top, hierarchy.members(ontology),
            [&ontology, parents = hierarchy.parents](TermId entity) { return parents(ontology, entity); },
            rootsOf(ontology, hierarchy)};
}

EntityOutline::Source inferredSource(const Ontology& ontology, const InferredHierarchy& hierarchy)
{
    return {"owl:Thing"_term, ontology.classes(), [&hierarchy](TermId cls) {
                return cls != "owl:Nothing"_term && hierarchy.isUnsatisfiable(cls) ? std::vector{"owl:Nothing"_term}
                                                                                   : hierarchy.parentsOf(cls);
            }};
}

EntityOutline::Source individualSource(const Ontology& ontology)
{
    const std::vector<TermId> individuals = allIndividuals(ontology);
    // A class that is an individual too still gets a first row for its own instances.
    std::vector<TermId> classes;
    for (const TermId individual : individuals)
        std::ranges::copy(assertedTypes(ontology, individual), std::back_inserter(classes));
    sortUnique(classes);
    const auto parentsOf = [&ontology, individuals](TermId entity) {
        const std::vector<TermId> types = assertedTypes(ontology, entity);
        return types.empty() && std::ranges::binary_search(individuals, entity) ? std::vector{"owl:Thing"_term} : types;
    };
    return {EntityOutline::unseenTop, individuals, parentsOf, classes};
}

EntityOutline::Source sourceOf(const Ontology& ontology, const TreeOptions& options)
{
    switch (options.tree) {
    case Tree::ObjectProperties:
        return assertedSource(ontology, propertyHierarchy<ObjectProperty>("owl:topObjectProperty"_term));
    case Tree::DataProperties:
        return assertedSource(ontology, propertyHierarchy<DataProperty>("owl:topDataProperty"_term));
    case Tree::AnnotationProperties:
        return assertedSource(ontology, propertyHierarchy<AnnotationProperty>(EntityOutline::unseenTop));
    case Tree::Individuals: return individualSource(ontology);
    case Tree::Classes: break;
    }
    return options.inferred ? inferredSource(ontology, *options.inferred) : assertedSource(ontology, classHierarchy);
}

} // namespace

std::vector<EntityOutline> outlinesOf(const Ontology& ontology, const TreeOptions& options, const Progress& progress)
{
    std::vector<EntityOutline> outlines;
    const auto add = [&](const EntityOutline::Source& source) {
        outlines.emplace_back(ontology, source, options.languages, options.withDeprecated, progress);
    };
    add(sourceOf(ontology, options));
    if (options.tree == Tree::Classes) {
        add(assertedSource(ontology, conceptHierarchy));
        if (outlines.back().childrenOf(conceptHierarchy.top).empty())
            outlines.pop_back();
    }
    return outlines;
}

QString captionOf(const Names& names, const TreeOptions& options, TermId entity)
{
    if (options.tree == Tree::Individuals && entity == "owl:Thing"_term)
        return Tr::tr("Without a named class");
    const bool isBuiltIn =
        entity < knownTerms.size() && (entity == conceptHierarchy.top || names.labelLiteral(entity) == noTerm ||
                                       names.ontology().terms().isReserved(entity));
    QString caption = isBuiltIn ? toQString(knownTerms[entity]) : names.label(entity);
    if (options.tree == Tree::Classes) {
        for (const TermId equivalent :
             options.inferred ? options.inferred->equivalentsOf(entity) : assertedEquivalents(names.ontology(), entity))
            caption += " ≡ " + names.label(equivalent);
    }
    return caption.simplified();
}

Construct kindIn(Tree tree)
{
    constexpr std::array kinds{Class, ObjectProperty, DataProperty, AnnotationProperty, NamedIndividual};
    return kinds[std::size_t(tree)];
}

Construct shownKindOf(const Ontology& ontology, TermId entity)
{
    const Graph& graph = ontology.graph();
    if (const Construct kind = ontology.kindOf(entity); kind != Iri)
        return kind;
    if (const auto kind = kindOfProperty(graph, entity))
        return *kind;
    // A predicate is in no index, so it is known by what it lacks.
    const auto isAssertion = [&](const Triple& triple) { return assertsOfIndividuals(graph, triple.predicate); };
    const auto isPlace = [&](const Triple& triple) {
        return isAssertion(triple) || !isUserPredicate(graph.terms(), triple.predicate);
    };
    const bool isIndividual = std::ranges::any_of(graph.about(entity), isAssertion) ||
                              graph.object(entity, "owl:sameAs"_term) != noTerm ||
                              graph.object(entity, "owl:differentFrom"_term) != noTerm ||
                              std::ranges::any_of(graph.pointingAt(entity), isPlace);
    return isIndividual ? NamedIndividual : AnnotationProperty;
}

Tree treeOf(const Ontology& ontology, TermId entity)
{
    if (entity == conceptHierarchy.top || isConcept(ontology, entity))
        return Tree::Classes;
    const auto* tree = std::ranges::find(allTrees, shownKindOf(ontology, entity), kindIn);
    return tree == allTrees.end() ? Tree::Classes : *tree;
}

std::vector<TermId> allEntities(const Ontology& ontology)
{
    std::vector<TermId> entities = ontology.classes();
    for (const auto& more :
         {allProperties(ontology, ObjectProperty), allProperties(ontology, DataProperty),
          allProperties(ontology, AnnotationProperty), allIndividuals(ontology), allConcepts(ontology)})
        entities.insert(entities.end(), more.begin(), more.end());
    sortUnique(entities);
    return entities;
}

TermId entityNamed(const Names& names, const QString& name)
{
    const Ontology& ontology = names.ontology();
    const std::vector<TermId> entities = allEntities(ontology);
    for (const TermId term : termsSpelled(ontology, name)) {
        if (isEntity(ontology.kindOf(term)) || std::ranges::binary_search(entities, term))
            return term;
    }
    const std::vector<TermId> found = entitiesCalled(names, name, entities);
    if (found.empty())
        throw Error(Tr::tr("The ontology has no entity “%1”.").arg(name));
    if (found.size() > 1) {
        throw Error(Tr::tr("“%1” names several entities, such as %2 and %3. Give the IRI.")
                        .arg(name, ontology.terms().string(found[0]), ontology.terms().string(found[1])));
    }
    return found.front();
}

} // namespace axiomat
