#pragma once

#include "learners/core/learner.h"
#include "model/graph/graphlayout.h"
#include "widgets/graph/graphbar.h"
#include "widgets/review/reviewqueue.h"

namespace axiomat {

/// Keeps a layout up with the document, the queue and the user's choices, in jobs, but only while it is active.
class GraphFeed : public QObject {
    Q_OBJECT

public:
    struct Choices {
        GraphBar::Hierarchy hierarchy = GraphBar::Asserted;
        bool withProposals = true;
        bool withDisjointness = false;
        bool withRelations = false;
        int leastPercent = 0; ///< weaker proposals take no room
    };

    GraphFeed(Document& document, const ReviewQueue& queue, QObject* parent);
    ~GraphFeed() override;

    void setActive(bool isActive);
    const Choices& choices() const { return m_choices; }
    void setChoices(const Choices& choices);
    void setInferred(InferredHierarchyPtr inferred);
    void setUnplaced(const QList<UnplacedTerm>& unplaced);
    const Unfolding& unfolding() const { return m_unfolding; }
    void setUnfolding(Unfolding unfolding);
    /// Whether no newer layout is due.
    bool isCurrent() const { return !m_isBehind && !m_document.jobs().isRunning(m_job); }

signals:
    void laidOut(const axiomat::GraphLayoutPtr& layout);
    void failed(const QString& cause);

private:
    NetworkSource source() const;
    std::vector<ProposalPtr> openProposals() const;
    void invalidate();
    void start();

    Document& m_document;
    const ReviewQueue& m_queue;
    Choices m_choices;
    InferredHierarchyPtr m_inferred;
    QList<UnplacedTerm> m_unplaced;
    std::vector<ProposalPtr> m_proposals; ///< of the last job
    ClassNetworkPtr m_network;            ///< null when it is out of date
    Unfolding m_unfolding;
    std::optional<Unfolding> m_lastLaidOut;
    JobId m_job = 0;
    bool m_isActive = false;
    bool m_isBehind = true;
};

} // namespace axiomat
