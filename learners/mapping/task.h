#pragma once

#include "learners/mapping/method.h"

namespace axiomat {

/// The two ontologies with what the open one says of the other already. An entity that both have is accepted as the
/// same as itself. The source lacks the entities that only accepted mappings brought into it.
MappingTask mappingTaskOf(const OntologyPtr& open, const OntologyPtr& other);

/// Whether an entity is neither obsolete nor part of a vocabulary that ontologies are written in.
bool isMappable(const Ontology& ontology, TermId entity);

/// Whether both are mappable, and neither is in the other's ontology too.
bool isProposable(const MappingTask& task, EntityPair pair);

} // namespace axiomat
