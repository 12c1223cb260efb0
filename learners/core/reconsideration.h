#pragma once

#include "learners/core/learner.h"
#include "model/review/rejections.h"

namespace axiomat {

/// Whether a proposal is neither decided nor ruled out by a rejection.
bool needsDecision(const Ontology& ontology, const Rejections& rejections, const Proposal& proposal);

/// Those that need a decision and do not follow from the ontology.
std::vector<Proposal> openAmong(const Reasoner& reasoner, std::vector<Proposal> proposals, const Progress& progress);

/// The one of `learners` that made the run, if it learns from the reviewer with the run's arguments; else null.
const Learner* adaptiveLearnerOf(const RunResult& run, std::span<const Learner* const> learners);

/// Learner::reconsider() with the arguments of a run file, which may lack newer ones. Throws Error or Cancelled.
std::vector<Proposal> reconsidered(const Learner& learner, const Reasoner& reasoner, const Arguments& given,
                                   std::vector<Proposal> proposals, const RunContext& context);

} // namespace axiomat
