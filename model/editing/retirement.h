#pragma once

// The two ends of an entity. Its subclasses move up to its parents, and a disjointness of many keeps the others.
// Both throw Error for an entity that an import speaks of.

#include "model/owl/ontology.h"

namespace axiomat {

/// Removes all that mentions the entity.
ChangeSet deleteEntity(const Ontology& ontology, TermId entity);

/// As OBO obsoletes a term: it is marked, renamed "obsolete …" and loses its logical axioms. If there is a
/// `replacement`, that is noted and takes its place in the axioms of others. `reason` may be empty.
ChangeSet deprecateEntity(const Ontology& ontology, TermId entity, TermId replacement, const QString& reason);

} // namespace axiomat
