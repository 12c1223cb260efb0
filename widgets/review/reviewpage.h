#pragma once

#include "learners/core/learner.h"
#include "model/review/decision.h"
#include "widgets/document/document.h"

#include <QWidget>

class QStackedWidget;

namespace axiomat {

class EmptyState;
class Notice;
class ProposalCard;
class QueuePanel;
class RationaleField;
class ReviewQueue;

/// The review screen: the queue of open proposals, the card of the selected one, and the keys that decide it.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPage(Document& document, QWidget* parent = nullptr);

    /// Filtered out or not.
    int openCount() const { return m_openCount; }

public slots:
    /// Merges the proposals into the queue by id. The card on screen stays.
    void addRun(const axiomat::RunResult& run);

signals:
    void openCountChanged(int count);
    void entityActivated(axiomat::TermId entity);
    void learnRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QWidget* makeDesk();
    void showSelection();
    void showEmptyState();
    void showReturned(const std::vector<Decision>& decisions);
    void decideSelection(Verdict verdict);

    Document& m_document;
    ReviewQueue* m_queue;
    QueuePanel* m_queuePanel;
    ProposalCard* m_card;
    RationaleField* m_rationale;
    Notice* m_diagnostics;
    Notice* m_error;
    EmptyState* m_empty;
    QStackedWidget* m_deskOrEmpty;
    int m_openCount = 0;
    bool m_hasRun = false;
};

} // namespace axiomat
