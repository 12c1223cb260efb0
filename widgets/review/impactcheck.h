#pragma once

#include "widgets/document/document.h"
#include "widgets/review/impact.h"

namespace axiomat {

class ReviewQueue;

/// Keeps the impact of some proposals current, in jobs: first the harm, then all that they would settle.
class ImpactCheck : public QObject {
    Q_OBJECT

public:
    /// `nextRow` is the row of the queue that follows the proposals.
    ImpactCheck(Document& document, const ReviewQueue& queue, std::vector<ProposalPtr> proposals, int nextRow);
    ~ImpactCheck() override;

    const std::vector<ProposalPtr>& proposals() const { return m_proposals; }
    /// Null unless it is known for the document's present snapshot.
    const Impact* impact() const;

    void cancel();
    bool isCancelled() const { return m_isCancelled; }
    void resume();

signals:
    /// A receiver may delete this check.
    void changed();
    /// `fraction` is negative when unknown.
    void progressed(double fraction);

private:
    void follow(bool isNewLogic);
    void start();
    void adopt(Impact impact);
    void findSettled();
    std::vector<ProposalPtr> others(std::size_t limit) const;

    LiveReasoner& m_reasoner;
    Jobs& m_jobs;
    const ReviewQueue& m_queue;
    std::vector<ProposalPtr> m_proposals;
    int m_nextRow;
    std::optional<Impact> m_impact;
    JobId m_job = 0;
    int m_openCount = 0; ///< when findSettled() last started
    bool m_isCancelled = false;
};

} // namespace axiomat
