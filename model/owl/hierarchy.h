#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

// The class hierarchy as asserted. It is no tree: a class may have several parents, and there may be cycles.
// Each answer costs only its own size, unless it says otherwise. Lists are sorted by id, without repeats.

/// Named superclasses, also those inside an intersection that the class is a subclass of or equivalent to, and the
/// classes defined as a union with it. Never owl:Thing or the class itself.
std::vector<TermId> assertedParents(const Ontology& ontology, TermId cls);
/// The inverse of assertedParents().
std::vector<TermId> assertedChildren(const Ontology& ontology, TermId cls);
/// Named classes stated to be equivalent.
std::vector<TermId> assertedEquivalents(const Ontology& ontology, TermId cls);
/// The class itself and all that parents and equivalents lead to.
std::vector<TermId> assertedAncestors(const Ontology& ontology, TermId cls);
/// Whether the class is equivalent to something, which Protégé calls a defined class.
bool isDefined(const Ontology& ontology, TermId cls);
/// Individuals asserted to be of exactly this class.
std::vector<TermId> assertedInstances(const Ontology& ontology, TermId cls);

/// Entities in an order of above and below, with a term to stand over them all.
struct Hierarchy {
    TermId top;
    std::vector<TermId> (*members)(const Ontology&);
    std::vector<TermId> (*parents)(const Ontology&, TermId);
    std::vector<TermId> (*children)(const Ontology&, TermId);
};

inline constexpr Hierarchy classHierarchy{"owl:Thing"_term, [](const Ontology& ontology) { return ontology.classes(); },
                                          assertedParents, assertedChildren};

/// What to show under the top: the members without a parent, and one of each cycle that none of those leads to.
/// Reads every member.
std::vector<TermId> rootsOf(const Ontology& ontology, const Hierarchy& hierarchy);

/// Whether a change may alter which classes or SKOS concepts exist, or their parents.
bool touchesHierarchy(const ChangeSet& change);

} // namespace axiomat
