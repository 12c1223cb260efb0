#pragma once

#include "model/owl/hierarchy.h"

namespace axiomat {

// SKOS concepts: instances of skos:Concept or of its subclasses, and whatever skos:broader or skos:narrower links.
// They are individuals, and classes only if the file says so too. Lists hold IRIs, sorted by id, without repeats.

/// Reads the whole graph.
std::vector<TermId> allConcepts(const Ontology& ontology);
bool isConcept(const Ontology& ontology, TermId term);

/// What a SKOS property, such as "related", leads to from a term, with what its `inverse` leads from. Never the term.
std::vector<TermId> linkedBySkos(const Ontology& ontology, TermId term, std::string_view property,
                                 std::string_view inverse = {});
/// The term of that local name in the SKOS namespace; noTerm if nothing mentions it.
TermId skosTerm(const Terms& terms, std::string_view name);

std::vector<TermId> broaderConcepts(const Ontology& ontology, TermId term);
std::vector<TermId> narrowerConcepts(const Ontology& ontology, TermId term);

inline constexpr Hierarchy conceptHierarchy{"skos:Concept"_term, allConcepts, broaderConcepts, narrowerConcepts};

} // namespace axiomat
