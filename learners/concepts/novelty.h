#pragma once

#include "learners/concepts/foundconcept.h"

namespace axiomat {

/// Takes out the concepts that have just the members of an existing class, and the composites whose parts one has.
void eraseKnownConcepts(const InstanceData& data, std::vector<FoundConcept>& found);

} // namespace axiomat
