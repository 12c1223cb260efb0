#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// The triples of an ontology that are about individuals.
struct Assertions {
    std::vector<TermId> individuals; ///< sorted by id
    std::vector<Triple> types;       ///< with a named class other than owl:Thing
    std::vector<Triple> links;
    std::vector<Triple> values;
    std::vector<Triple> same;
};

/// A property without a declaration is judged by its use, unless it is from a vocabulary of annotations.
Assertions assertionsIn(const Ontology& ontology);

} // namespace axiomat
