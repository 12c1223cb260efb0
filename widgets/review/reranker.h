#pragma once

#include "learners/core/learner.h"
#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QTimer>

namespace axiomat {

/// Has the learners rate the open proposals of their runs anew, in a job, once the document has been left alone for a
/// moment. A further change drops the job under way.
class Reranker : public QObject {
    Q_OBJECT

public:
    /// `selection` gives the proposals on the card, which must stay as and where they are.
    Reranker(Document& document, QueueModel& queue, std::vector<const Learner*> learners,
             std::function<std::vector<ProposalPtr>()> selection, QObject* parent);
    ~Reranker() override;

    /// The queue must have the run's proposals. Each belongs to the last run that made it.
    void addRun(const RunResult& run);

signals:
    /// One line for the reviewer.
    void statusChanged(const QString& status);

private:
    struct Run {
        const Learner* learner;
        Arguments arguments;
    };

    void schedule();
    void restart();
    void catchUp();
    void startIfDue();
    void adopt(std::vector<QueueModel::Ranking> rankings);

    Document& m_document;
    QueueModel& m_queue;
    std::vector<const Learner*> m_learners;
    std::function<std::vector<ProposalPtr>()> m_selection;
    std::vector<Run> m_runs;  ///< those whose learner learns
    std::vector<int> m_runOf; ///< by entry; -1 for none of them
    int m_scheduledRuns = 0;  ///< how many there were at the last schedule()
    QTimer m_pause;
    JobId m_job = 0;
    bool m_isBehind = false;
};

} // namespace axiomat
