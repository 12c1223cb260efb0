#pragma once

// Edits that make an entity or give it another place. All throw Error for what cannot be done.

#include "model/owl/ontology.h"
#include "model/storage/idranges.h"

namespace axiomat {

/// Declares and labels a class, property or individual, with an IRI from `ranges` if they exist and else in the
/// ontology's style. `parents` are its superclasses, superproperties or types. Reads the whole graph.
ChangeSet addEntity(const Ontology& ontology, Construct kind, const QString& label, const std::vector<TermId>& parents,
                    IdRanges& ranges);

/// The named classes or properties that an entity is stated to be directly below, or an individual's named types.
std::vector<TermId> statedParents(const Ontology& ontology, TermId entity);

/// Puts a class below `parent`, which may be owl:Thing, instead of below those in `from`.
ChangeSet moveClass(const Ontology& ontology, TermId cls, const std::vector<TermId>& from, TermId parent);

/// One axiom for each parent of the class, over the children that are neither defined, deprecated nor below a sibling.
ChangeSet makeSiblingsDisjoint(const Ontology& ontology, TermId cls);

} // namespace axiomat
