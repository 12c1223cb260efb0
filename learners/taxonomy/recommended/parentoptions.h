#pragma once

#include "learners/ml/choicemodel.h"
#include "learners/taxonomy/recommended/company.h"

namespace axiomat::isa {

/// The possible parents of one term, measured.
struct ParentOptions {
    std::vector<TermIndex> parents;
    std::vector<Values> values;

    /// `company` may be null.
    ParentOptions(const Clues& clues, const Company* company, TermIndex child, std::span<const TermIndex> known);

    /// All of them, best first. Unless calibrated, their confidences sum to at most 1.
    std::vector<ParentCandidate> rated(const ChoiceModel& model, bool isCalibrated = true) const;
};

/// A term's known parents where it has some, and else the few that the model finds likely.
Beliefs firstBeliefs(const Clues& clues, const ChoiceModel& model, std::span<const IsAEdge> known,
                     const Progress& progress);
/// Nothing but those edges.
Beliefs certainBeliefs(std::size_t terms, std::span<const IsAEdge> known);

/// A single pair as a choice between it and none.
ChoiceModel::Choice choiceOf(const Values& values, bool positive);

} // namespace axiomat::isa
