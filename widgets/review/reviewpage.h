#pragma once

#include "learners/core/learners.h"
#include "model/review/decision.h"
#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace axiomat {

class Counterparts;
class EmptyState;
class ExemplarPane;
class ImpactCheck;
class ImpactView;
class Notice;
class ProposalCard;
class QueuePanel;
class RationaleField;
class Reranker;
class ReviewQueue;
class TaxonomyBar;
class VerdictRecorder;

/// The review screen: the queue of open proposals, the card of the selected one, and the keys that decide it.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPage(Document& document, QWidget* parent = nullptr,
                        const std::vector<const Learner*>& learners = allLearners());

    ReviewQueue& queue() const { return *m_queue; }
    TaxonomyBar& taxonomy() const { return *m_taxonomy; }
    /// Asks what is nearest in the other ontology to a class of the open one.
    void findNearest(TermId cls);
    /// Makes an open proposal the card.
    void reveal(const QString& proposalId);
    /// Shows only these of the open proposals, until the reviewer clears the filter.
    void narrowTo(const Slice& slice);

    /// Empties the queue. Only a new run, or taking a decision back, brings a proposal again.
    void clear();

    /// Filtered out or not.
    int openCount() const { return m_openCount; }

public slots:
    /// Merges the proposals into the queue by id. The card on screen stays.
    void addRun(const axiomat::RunResult& run);

signals:
    void openCountChanged(int count);
    void entityActivated(axiomat::TermId entity);
    void learnRequested();
    /// After exemplars were excluded or taken back. The queue has it already.
    void runRescored(const axiomat::RunResult& run);
    /// The card has become that of this one proposal.
    void proposalShown(const QString& proposalId);
    /// For the children of `parent`, at the pair of this proposal.
    void matrixRequested(axiomat::TermId parent, const QString& proposalId);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QWidget* makeDesk();
    void showRemarks();
    void openNearest(const Proposal& start);
    void showSelection();
    void showEmptyState();
    void showReturned(const QHash<QString, QString>& rationales);
    void checkSelection();
    void showImpact();
    void selectSiblings();
    void requestMatrix();
    void decideSelection(Verdict verdict);
    /// Whether a verdict was given and is not recorded yet.
    bool isBusy() const;
    void finishAccept();
    void cancelVerdict();
    void record(Verdict verdict, const std::vector<ProposalPtr>& proposals,
                const std::vector<ProposalPtr>& settled = {});

    Document& m_document;
    ReviewQueue* m_queue;
    QueuePanel* m_queuePanel;
    TaxonomyBar* m_taxonomy;
    Reranker* m_reranker;
    VerdictRecorder* m_recorder;
    QLabel* m_learning;
    Counterparts* m_counterparts;
    ProposalCard* m_card;
    ExemplarPane* m_exemplars;
    ImpactView* m_impact;
    RationaleField* m_rationale;
    Notice* m_diagnostics;
    Notice* m_error;
    Notice* m_waitingNotice;
    EmptyState* m_empty;
    QStackedWidget* m_deskOrEmpty;
    std::shared_ptr<ImpactCheck> m_check;   ///< of the selection
    std::shared_ptr<ImpactCheck> m_awaited; ///< of the proposals that Accept was pressed on, until it has an answer
    bool m_isConfirming = false;
    QMap<QString, QStringList> m_remarks; ///< of each learner's last run
    int m_openCount = 0;
    bool m_hasRun = false;
    bool m_isCleared = false;
};

} // namespace axiomat
