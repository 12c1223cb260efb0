#pragma once

#include "learners/core/learner.h"
#include "learners/mapping/paper/exemplarmodel.h"
#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QWidget>
#include <deque>

class QLabel;

namespace axiomat {

class ExemplarView;

/// The exemplars behind a mapping. When the reviewer excludes one, it has the run rated anew in a job.
/// Hidden for a proposal whose run had no texts.
class ExemplarPane : public QWidget {
    Q_OBJECT

public:
    explicit ExemplarPane(Document& document, QWidget* parent = nullptr);

    void followRun(const RunResult& run);
    /// May be null.
    void setProposal(ProposalPtr proposal);

signals:
    /// The run with its exclusions and new scores, for the queue to take.
    void rescored(const axiomat::RunResult& run);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Run {
        RunResult result;
        QStringList exclusions; ///< as ticked, which may be ahead of `result`
        std::shared_ptr<const ExemplarModel> model;
        QString failure;
        JobId job = 0;
    };

    Run* shownRun() const;
    void load(Run& run);
    void rescore(Run& run);
    void adopt(Run& run, RunResult result);
    Jobs::OnError failureOf(Run& run);
    void refresh();
    void save();

    Document& m_document;
    std::deque<Run> m_runs;
    QHash<QString, Run*> m_runOf; ///< by proposal id
    ProposalPtr m_proposal;
    QLabel* m_status;
    ExemplarView* m_view;
};

} // namespace axiomat
