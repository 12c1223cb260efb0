#pragma once

#include "widgets/review/reviewqueue.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;
class QToolButton;

namespace axiomat {

class LearnerChooser;
class MeasuresPane;
class RowTable;
class SliceChip;

/// The queue with its filters and count. While it has rows, it keeps one selected.
class QueuePanel : public QWidget {
    Q_OBJECT

public:
    explicit QueuePanel(ReviewQueue& queue, QWidget* parent = nullptr);

    /// From top to bottom.
    std::vector<ProposalPtr> selection() const;
    /// The row after the first selected one.
    int nextRow() const;
    int firstRowInSight() const;
    /// Selects these entries, clearing the filters if they hide any of them.
    void select(const std::vector<int>& entries);
    /// Goes to the next row, and from the last to the first.
    void skip();
    /// Goes to the first of these entries, clearing the filters if they hide all of them.
    void reveal(const std::vector<int>& entries);
    void clearFilters();
    /// In place of all other filters.
    void narrowTo(const Slice& slice);
    /// Whether it was narrowed.
    bool clearSlice();

signals:
    /// Also when the selected proposals may have been replaced by those of a newer run.
    void selectionChanged();
    void siblingsRequested();
    void matrixRequested();

private:
    QLayout* makeFilterRow();
    void applyFilter();
    void rememberPlace();
    void restorePlace();
    void goToOpenRow(int from);
    void showFigures();
    void showCount();

    ReviewQueue& m_queue;
    RowTable* m_table;
    QLineEdit* m_text;
    QSlider* m_minimum;
    QLabel* m_minimumText;
    QLabel* m_count;
    QToolButton* m_harmful;
    LearnerChooser* m_learner;
    SliceChip* m_slice;
    MeasuresPane* m_measures;
    /// The entries from the first selected row down, while the rows change.
    std::vector<int> m_place;
    int m_scrollPosition = 0;
    bool m_updating = false;
};

} // namespace axiomat
