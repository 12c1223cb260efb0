#pragma once

#include "learners/core/learner.h"
#include "learners/mapping/paper/exemplarmodel.h"
#include "model/storage/ontologyfile.h"

namespace axiomat {

/// The pair of a mapping among the model's terms; none unless both are classes there.
std::optional<EntityPair> classPairOf(const ExemplarModel& model, const Proposal& proposal);

/// The run as it comes out under its arguments now, which `model` was made with. No proposal is dropped: one that the
/// learner no longer makes gets its conditional probability under the paper's method, and else 0.
RunResult rescored(const Learner& learner, const OntologyFile& file, const Ontology& snapshot, RunResult run,
                   const std::shared_ptr<const ExemplarModel>& model, const RunContext& context);

} // namespace axiomat
