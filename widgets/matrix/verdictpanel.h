#pragma once

#include "widgets/matrix/cellselection.h"
#include "widgets/review/reviewqueue.h"

#include <QWidget>

class QLabel;

namespace axiomat {

class ImpactCheck;
class ImpactView;
class KeyButton;
class Notice;
class RationaleField;

/// Decides the chosen cells of a matrix as one undo step, after the same check as in the queue.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    VerdictPanel(Document& document, ReviewQueue& queue, CellSelection& selection, QWidget* parent = nullptr);

    /// False if the key means nothing here.
    bool pressKey(int key);
    /// Whether a verdict was given and is not recorded yet.
    bool isBusy() const { return m_isWaiting || m_recording != 0; }
    void cancel();

signals:
    void entityActivated(axiomat::TermId entity);
    void proposalActivated(const QString& id);
    /// The keys should act again.
    void left();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void follow();
    void refresh();
    void decideChosen(Verdict verdict);
    void finishAccept();
    void record(Verdict verdict, const std::vector<ProposalPtr>& proposals);

    Document& m_document;
    ReviewQueue& m_queue;
    CellSelection& m_selection;
    QLabel* m_scope;
    ImpactView* m_impact;
    Notice* m_error;
    RationaleField* m_rationale;
    std::vector<KeyButton*> m_buttons;
    std::vector<ProposalPtr> m_chosen;
    std::shared_ptr<ImpactCheck> m_check;
    JobId m_recording = 0;
    bool m_isWaiting = false;
    bool m_isConfirming = false;
};

} // namespace axiomat
