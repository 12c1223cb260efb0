#pragma once

// Edits of the IRIs of entities, of the ontology and of its imports. All throw Error for what cannot be done.

#include "model/owl/ontology.h"

namespace axiomat {

/// Everywhere in the opened file, also inside the records of decisions. The new IRI must not be in use.
ChangeSet changeIri(const Ontology& ontology, TermId entity, TermId iri);

/// The IRIs of entities stay. Without a `version`, the ontology has no version IRI afterwards.
ChangeSet setOntologyIri(const Ontology& ontology, TermId iri, TermId version);

/// The import is read, or dropped, when the file is next opened.
ChangeSet addImport(const Ontology& ontology, TermId iri);
ChangeSet removeImport(const Ontology& ontology, TermId iri);

} // namespace axiomat
