#pragma once

#include "learners/core/learner.h"
#include "model/graph/graphlayout.h"
#include "widgets/review/reviewqueue.h"

#include <QWidget>

class QLabel;
class QStackedLayout;

namespace axiomat {

class Banner;
class EmptyState;
class GraphBar;
class GraphCanvas;
class GraphFeed;
class GraphLegend;
class LinkDesk;
class Notice;

/// The Graph screen: a hierarchy with the queue's open proposals, which can be decided in place.
class GraphPage : public QWidget {
    Q_OBJECT

public:
    GraphPage(Document& document, ReviewQueue& queue, Banner& banner, QWidget* parent = nullptr);

    /// Null while there is none.
    void setInferred(const InferredHierarchyPtr& inferred);
    /// Takes its unplaced terms.
    void followRun(const RunResult& run);
    void forgetRuns();
    /// Both select something, and open the way to it, as soon as the page is in sight. They emit nothing.
    void followClass(TermId cls);
    void followProposal(const QString& id);

    /// Those of its View menu, which have single keys.
    QList<QAction*> commands() const;

signals:
    void classSelected(axiomat::TermId cls);
    void proposalSelected(const QString& id);
    void parentRequested(const axiomat::Proposal& proposal);
    void entityActivated(axiomat::TermId entity);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Wanted {
        QString iri;
        QString proposalId;
        bool isPicked = false; ///< on this page, so the others should follow
        bool isRevealed = false;
    };

    void layOut();
    void connectBar();
    void addCommands(Banner& banner);
    void adopt(const GraphLayoutPtr& layout);
    void fail(const QString& cause);
    void want(Wanted wanted);
    void pursueWanted();
    void announceChoice();
    void showStatus();
    const ClassNetwork::Node* currentNode() const;
    TermId currentClass() const;
    void toggleCurrent();
    void showBranch(const QString& root, int levels);
    void showParentBranch();
    void findNext();
    void goToNextProposal();

    Document& m_document;
    ReviewQueue& m_queue;
    GraphFeed* m_feed;
    GraphBar* m_bar;
    GraphCanvas* m_canvas;
    GraphLegend* m_legend;
    LinkDesk* m_desk;
    Notice* m_error;
    QLabel* m_status;
    EmptyState* m_empty;
    QStackedLayout* m_emptyOrCanvas;
    std::optional<Wanted> m_wanted;
    std::size_t m_match = 0; ///< how often Enter was pressed on the text to find
    std::size_t m_matchCount = 0;
    void (GraphCanvas::*m_framing)() = nullptr; ///< how to show the next layout, if not in place
};

} // namespace axiomat
