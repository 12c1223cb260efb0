#pragma once

#include "learners/disjointness/siblingmatrix.h"
#include "widgets/review/queuemodel.h"

#include <QObject>

namespace axiomat {

/// A matrix with its current cell and the cells marked for a verdict. Cells are known by their place in the matrix.
/// Whatever marks many cells marks only open ones, so an unsure pair is never decided in passing.
class CellSelection : public QObject {
    Q_OBJECT

public:
    using Cell = SiblingMatrix::Cell;
    using QObject::QObject;

    const SiblingMatrix& matrix() const { return m_matrix; }
    /// Keeps its place if the siblings are the same. Gives back the former matrix.
    SiblingMatrix setMatrix(SiblingMatrix matrix);
    /// Shows a verdict ahead of the next matrix, clears the marks, and goes on to an open cell.
    void setDecided(const std::vector<ProposalPtr>& proposals, PairState state);

    /// Null in an empty matrix.
    const Cell* current() const { return m_matrix.cells.empty() ? nullptr : &m_matrix.cells[m_current]; }
    bool isMarked(int cell) const { return m_marked[cell]; }
    /// Also if the last attempt to mark many cells found none.
    bool usesMarks() const { return m_isMarkEmpty || std::ranges::count(m_marked, true) > 0; }
    /// What a verdict is for: the marked pairs, or else the current one if it can be decided.
    std::vector<ProposalPtr> chosen() const;

    /// Keeps the marks.
    void moveTo(int cell);
    /// False if no cell has this proposal.
    bool moveToProposal(const QString& id);
    /// Marks the rectangle from where moveTo() last led, and no other cells.
    void extendTo(int cell);
    void toggleCurrent();
    /// All pairs of one sibling, in its row and its column.
    void markSibling(int sibling, bool adds);
    void markFrom(int percent);
    void clearMarks();

signals:
    void changed();

private:
    void markOpen(const std::function<bool(const Cell&)>& isWanted, bool adds = false);
    void moveToOpen();

    SiblingMatrix m_matrix;
    std::vector<bool> m_marked;
    int m_current = 0;
    int m_anchor = 0;
    bool m_isMarkEmpty = false;
};

} // namespace axiomat
