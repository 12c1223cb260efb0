#pragma once

#include "model/base/progress.h"
#include "model/owl/ontology.h"

namespace axiomat {

/// An ontology document as OWL 2 structure.
struct Structure {
    TermId iri = noTerm; ///< noTerm if the ontology is anonymous
    TermId versionIri = noTerm;
    std::vector<TermId> imports;
    std::vector<Expression> annotations;
    std::vector<Axiom> axioms;
    std::vector<Triple> unmapped; ///< the triples that are part of nothing above
};

/// The opened file alone, canonical and in Protégé's order: declarations, then the axioms of each entity together.
Structure structureOf(const Ontology& ontology, const Progress& progress);

/// The axioms that some triples of `graph` state, in that order, but with their operands as the triples have them.
Structure structureOf(const Graph& graph, const std::vector<Triple>& triples);

/// The leaf that an axiom is listed under; null for a general axiom. The subject of an annotation is an Iri leaf.
const Expression* subjectOf(const Axiom& axiom);

} // namespace axiomat
