#pragma once

#include "widgets/review/reviewqueue.h"

#include <QWidget>

class QLabel;

namespace axiomat {

class ImpactCheck;
class ImpactView;
class KeyButton;
class Notice;
class RationaleField;
class VerdictRecorder;

/// Decides proposals outside the queue as one undo step, after the same check as in the queue.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    /// The object names of its labels start with `name`.
    VerdictPanel(Document& document, ReviewQueue& queue, const QString& name, QWidget* parent = nullptr);

    /// What the next verdict is for, and a line that says so.
    void offer(std::vector<ProposalPtr> proposals, const QString& scope);
    /// Only shows what accepting the proposal would do, and why.
    void explain(ProposalPtr proposal, const QString& scope);
    /// False if the key means nothing here.
    bool pressKey(int key);
    /// Whether a verdict was given and is not recorded yet.
    bool isBusy() const;
    void cancel();
    /// Takes a ShortcutOverride event. Undo is meant for the verdict that is waiting, not for the step before it.
    bool claimsUndo(QEvent& event) const;

signals:
    void decided(const std::vector<axiomat::ProposalPtr>& proposals, axiomat::Verdict verdict);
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
    QLabel* m_scope;
    ImpactView* m_impact;
    Notice* m_error;
    RationaleField* m_rationale;
    VerdictRecorder* m_recorder;
    std::vector<KeyButton*> m_buttons;
    std::vector<ProposalPtr> m_offered;
    QString m_offeredScope;
    std::vector<ProposalPtr> m_chosen;
    std::shared_ptr<ImpactCheck> m_check;
    bool m_takesVerdicts = true;
    bool m_isWaiting = false;
    bool m_isConfirming = false;
};

} // namespace axiomat
