#pragma once

#include "learners/handover/exported.h"

namespace axiomat {

/// What the reviewers of the opened file accepted. A group of disjoint siblings comes pair by pair.
struct AcceptedAxioms {
    /// Sorted, each annotated with its provenance; once for each reviewer who accepted it.
    std::vector<Axiom> axioms;
    /// The entities that they are about, as sorted leaves, without OWL's own.
    std::vector<Expression> entities;
    std::vector<Diagnostic> omissions;
};

/// Throws Error if there are none.
AcceptedAxioms acceptedAxioms(const Ontology& ontology, const Progress& progress);

/// An ontology of its own with those axioms, and the declarations and labels of their entities, in the syntax of the
/// path's extension. An empty `iri` stands for one below the ontology's. Writes nothing. Throws Error.
Exported acceptedModule(const Ontology& ontology, const QString& iri, const QString& path, const Progress& progress);

} // namespace axiomat
