#pragma once

#include "widgets/review/reviewqueue.h"

namespace axiomat {

/// Records one verdict at a time as an undo step: a small one before the next key is read, a large one after a job
/// has prepared it. What was checked for one snapshot is never recorded in another.
class VerdictRecorder : public QObject {
    Q_OBJECT

public:
    VerdictRecorder(Document& document, ReviewQueue& queue, QObject* parent);

    /// `rationales` are by proposal id. The proposals in `settled` leave the queue with the decided ones.
    void record(Verdict verdict, const std::vector<ProposalPtr>& proposals, const QHash<QString, QString>& rationales,
                const std::vector<ProposalPtr>& settled = {});
    bool isBusy() const { return m_job != 0; }
    void cancel();

signals:
    void busyChanged();
    void recorded(const std::vector<axiomat::ProposalPtr>& proposals, axiomat::Verdict verdict);
    void failed(const QString& message);

private:
    void setJob(JobId job);

    Document& m_document;
    ReviewQueue& m_queue;
    JobId m_job = 0;
};

} // namespace axiomat
