#pragma once

// Where an ontology states things. Each answer costs as much as the entity has uses.

#include "model/owl/ontology.h"

namespace axiomat {

/// The triples of a graph that hold the term. For a property, it reads the whole graph.
std::vector<Triple> triplesWith(const Ontology& ontology, const Graph& graph, TermId term);

/// The axioms of the ontology and its imports that name the entity at any depth.
std::vector<StatedAxiom> axiomsMentioning(const Ontology& ontology, TermId entity);

/// The triples that head this axiom, whatever its annotations and the order of its operands.
std::vector<Triple> headsOf(const Ontology& ontology, const Axiom& axiom);

/// Those of `heads` that the opened file has. Throws Error if it has none, naming the import that does.
std::vector<Triple> ownHeads(const Ontology& ontology, std::vector<Triple> heads);

/// Throws Error if the entity is one of OWL's own, or if an import says anything of it.
void checkIsOwn(const Ontology& ontology, TermId entity);

} // namespace axiomat
