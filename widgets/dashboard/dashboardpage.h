#pragma once

#include "learners/core/reviewfigures.h"
#include "widgets/document/document.h"

#include <QStackedWidget>

namespace axiomat {

class Board;
class EmptyState;
class QueueModel;

/// Keeps the figures of the review current while it is visible, in a job. It makes no chart before it has figures.
class DashboardPage : public QStackedWidget {
    Q_OBJECT

public:
    DashboardPage(Document& document, const QueueModel& queue, QWidget* parent = nullptr);

signals:
    void proposalsChosen(const axiomat::Slice& slice);
    void decisionsChosen(const axiomat::Slice& slice);
    void learnRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void count();
    void showFigures(ReviewFigures figures);

    Document& m_document;
    const QueueModel& m_queue;
    EmptyState* m_empty;
    Board* m_board = nullptr;
    JobId m_job = 0;
    bool m_isStale = true;
};

} // namespace axiomat
