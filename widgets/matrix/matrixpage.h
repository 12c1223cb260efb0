#pragma once

#include "learners/disjointness/siblingmatrix.h"
#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QSlider;
class QStackedLayout;

namespace axiomat {

class CellSelection;
class EmptyState;
class MatrixGrid;
class MatrixLegend;
class PairCard;
class ReviewQueue;
class VerdictPanel;

/// Shows and decides all pairs of the children of one class. While it is in sight, a job keeps it up with the document.
class MatrixPage : public QWidget {
    Q_OBJECT

public:
    MatrixPage(Document& document, ReviewQueue& queue, QWidget* parent = nullptr);
    ~MatrixPage() override;

    /// Starts at the pair of the proposal, if one is given.
    void showChildrenOf(TermId parent, const QString& proposalId = {});
    /// Rates pairs with the options of this run from now on, if it is one of disjointness.
    void followRun(const RunResult& run);

signals:
    void entityActivated(axiomat::TermId entity);
    /// One of the queue, which is not in the matrix.
    void proposalActivated(const QString& id);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QWidget* makeSheet();
    void invalidate();
    void computeIfDue();
    void adopt(SiblingMatrix matrix);
    void showInstead(const QIcon& picture, const QString& title, const QString& text);
    void showCurrent();
    void offerChosen();
    void markFromThreshold();

    Document& m_document;
    CellSelection* m_selection;
    MatrixGrid* m_grid;
    MatrixLegend* m_legend;
    PairCard* m_card;
    VerdictPanel* m_verdicts;
    QLabel* m_title;
    QSlider* m_threshold;
    EmptyState* m_empty;
    QStackedLayout* m_emptyOrMatrix;
    Arguments m_arguments;
    TermId m_parent = "owl:Thing"_term;
    QString m_wantedProposal;
    JobId m_job = 0;
    bool m_isBehind = true;
};

} // namespace axiomat
