#pragma once

#include "learners/concepts/foundconcept.h"
#include "learners/core/learner.h"

namespace axiomat {

constexpr auto conceptLearnerId = "concepts";

/// Discovers classes in what is asserted about individuals.
const Learner& conceptLearner();

/// The ABox files and folders in the arguments of its run.
QStringList aboxesOf(const Arguments& arguments);

/// Names, places and describes what a method found in `data`, which was read from `ontology`. It leaves out what is
/// decided, and what a class of the ontology is already. `arguments` are resolved.
std::vector<Proposal> proposeConcepts(const Ontology& ontology, const InstanceData& data,
                                      std::vector<FoundConcept> found, const Arguments& arguments,
                                      const QSet<QString>& decided, const RunContext& context);

} // namespace axiomat
