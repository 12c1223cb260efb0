#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// The named individuals, declared or only used in assertions; sorted by id. Reads the whole graph.
std::vector<TermId> namedIndividuals(const Ontology& ontology);

} // namespace axiomat
