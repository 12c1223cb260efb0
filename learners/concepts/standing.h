#pragma once

#include "learners/concepts/foundconcept.h"

namespace axiomat {

/// Where a concept would stand among the existing classes.
struct ConceptStanding {
    bool isNew = true; ///< false if it is equivalent to one of them, or can have no members
    std::vector<TermId> parents;
    std::vector<TermId> children;
};

/// One for each concept, as if it alone were accepted. The reasoner is asked once, and without the individuals.
std::vector<ConceptStanding> standingsOf(const InstanceData& data, std::span<const FoundConcept> found,
                                         const Progress& progress);

} // namespace axiomat
