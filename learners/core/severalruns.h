#pragma once

// A run file may hold several runs, oldest first. It then has "runs" in place of "proposals".

#include "learners/core/learner.h"

namespace axiomat {

/// The word after `learn` for a joint run, and the learner of several runs taken as one.
constexpr auto allLearnersId = "all";

/// Null for an id that no learner has, such as that of imported mappings.
const Learner* learnerWithId(const QString& id);

QByteArray runFileText(const std::vector<RunResult>& runs);
/// The runs of any run file. Throws Error as readRunFile() does, which gives them merged.
std::vector<RunResult> readRuns(const QString& path);

/// Several runs as one, in which each proposal is as its last run made it and names its learner. It has no arguments,
/// unless there is only one run.
RunResult merged(std::vector<RunResult> runs);

std::size_t proposalCountOf(const std::vector<RunResult>& runs);

/// Takes each proposal out of all but the last run that has it.
void eraseRepeatedProposals(std::vector<RunResult>& runs);

} // namespace axiomat
