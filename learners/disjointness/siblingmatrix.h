#pragma once

#include "learners/core/learner.h"

#include <array>

namespace axiomat {

enum class PairState { Asserted, Entailed, Overlap, Rejected, Unsure, Open };

inline constexpr std::array pairStates{PairState::Asserted, PairState::Entailed, PairState::Overlap,
                                       PairState::Rejected, PairState::Unsure,   PairState::Open};

/// As scripts see it.
QString idOf(PairState state);
/// For a legend.
QString nameOf(PairState state);
/// What a cell shows; empty for an open pair, which shows its confidence.
QString symbolOf(PairState state);

/// Every pair of the children of one class. Row r is sibling r, and column c is the sibling c places from the end, so
/// the triangle lies against the names of both its rows and its columns.
struct SiblingMatrix {
    struct Cell {
        int row = 0;
        int column = 0;
        PairState state = PairState::Open;
        /// With confidence and evidence only if it can be decided.
        std::shared_ptr<const Proposal> proposal;

        bool isDecidable() const { return state == PairState::Open || state == PairState::Unsure; }
    };

    std::vector<TermId> siblings; ///< by name
    QStringList labels;
    std::vector<Cell> cells; ///< row by row

    /// The number of rows, and of columns.
    int side() const { return std::max(0, int(siblings.size()) - 1); }
    int siblingOfColumn(int column) const { return side() - column; }
    /// The place in `cells`; -1 outside the triangle.
    int cellAt(int row, int column) const;
    int count(PairState state) const;
};

/// Their 79,800 pairs still fit into a run.
constexpr int maxSiblings = 400;

/// Of the asserted children of `parent` that are not deprecated. `learner` rates disjointness, with the arguments of
/// a run. Throws Error for more than maxSiblings, or Cancelled.
SiblingMatrix siblingMatrixOf(const Learner& learner, const Reasoner& reasoner, TermId parent, const Arguments& given,
                              const RunContext& context);

/// The one of allLearners() that proposes disjointness.
const Learner& matrixLearner();

} // namespace axiomat
