#pragma once

#include "model/browsing/entityoutline.h"
#include "model/owl/names.h"
#include "model/reasoning/inferredhierarchy.h"

namespace axiomat {

enum class Tree { Classes, ObjectProperties, DataProperties, AnnotationProperties, Individuals };

inline constexpr std::array allTrees{Tree::Classes, Tree::ObjectProperties, Tree::DataProperties,
                                     Tree::AnnotationProperties, Tree::Individuals};

struct TreeOptions {
    Tree tree = Tree::Classes;
    QStringList languages;
    bool withDeprecated = false;
    InferredHierarchyPtr inferred; ///< for classes; null for the asserted ones
};

/// One outline, and after that of the classes another if there are SKOS concepts. Unsatisfiable classes stand under
/// owl:Nothing in the inferred tree. Individuals stand under each of their classes, or else under owl:Thing.
std::vector<EntityOutline> outlinesOf(const Ontology& ontology, const TreeOptions& options, const Progress& progress);

/// What a row reads: the entity's name, with those of equivalent classes.
QString captionOf(const Names& names, const TreeOptions& options, TermId entity);

/// What kind of entity a tree is for.
Construct kindIn(Tree tree);
/// As Ontology::kindOf(), but whatever that leaves open counts as the entity that it is used as.
Construct shownKindOf(const Ontology& ontology, TermId entity);
/// Where to look for an entity first.
Tree treeOf(const Ontology& ontology, TermId entity);

/// Whatever has a row in some tree, without the tops; sorted by id. Reads the whole graph.
std::vector<TermId> allEntities(const Ontology& ontology);
/// The entity that a user means, as Names::findClass() finds a class. Throws Error.
TermId entityNamed(const Names& names, const QString& name);

} // namespace axiomat
