#pragma once

#include "learners/taxonomy/dag.h"
#include "learners/taxonomy/recommended/model.h"
#include "learners/taxonomy/recommended/parentoptions.h"

namespace axiomat::isa {

/// A proposal adds to the expected F1 once its confidence passes half of that F1, which is about 0.45.
constexpr Thresholds leastConfidences{.first = 0.22, .further = 0.5};

/// Rates the possible direct parents of terms in two rounds: alone, and then in the company of the first round's
/// beliefs. The clues and weights must outlive it. Any threads may ask it.
class Ranking {
public:
    Ranking(const Clues& clues, const Weights& weights, std::span<const IsAEdge> known, const Progress& progress);

    const ChoiceModel& modelFor(TermIndex child) const { return m_isRatedAlone[child] ? m_alone : m_model; }
    /// The child's known parents are among them, so that another must stand up to those.
    ParentOptions optionsFor(TermIndex child) const;

private:
    const Clues& m_clues;
    const ChoiceModel& m_model;
    const ChoiceModel& m_alone;
    Company m_company;
    std::vector<std::vector<TermIndex>> m_knownParents;
    std::vector<bool> m_isRatedAlone;
};

} // namespace axiomat::isa
