#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// The named individuals, declared or only used; sorted by id. Reads the whole graph.
std::vector<TermId> allIndividuals(const Ontology& ontology);

/// Whether a predicate is an object or data property, so that its subjects are individuals.
bool assertsOfIndividuals(const Graph& graph, TermId predicate);

/// The named classes that an individual is asserted to be of, without OWL's own.
std::vector<TermId> assertedTypes(const Ontology& ontology, TermId individual);

} // namespace axiomat
