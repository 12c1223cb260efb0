#pragma once

#include "widgets/graph/graphcanvas.h"
#include "widgets/review/reviewqueue.h"

namespace axiomat {

class KeyButton;
class PairCard;
class VerdictPanel;

/// Shows the evidence of the canvas's current link, or sums up all proposals in sight, and decides them. It is hidden
/// until there is something to decide.
class LinkDesk : public QWidget {
    Q_OBJECT

public:
    LinkDesk(Document& document, ReviewQueue& queue, GraphCanvas& canvas, QWidget* parent = nullptr);

    VerdictPanel& verdicts() const { return *m_verdicts; }
    void setTakesAll(bool takesAll);
    void refresh();
    /// False if the key means nothing here.
    bool pressKey(int key);

signals:
    void parentRequested(const axiomat::Proposal& proposal);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// As the queue has them now, which is ahead of the canvas after a verdict or revision.
    std::vector<ProposalPtr> chosen() const;
    void describeCurrent(const ProposalPtr& proposal);
    /// Null unless one proposal is chosen and no verdict is under way.
    ProposalPtr revisable() const;

    Document& m_document;
    ReviewQueue& m_queue;
    GraphCanvas& m_canvas;
    PairCard* m_card;
    KeyButton* m_reverse;
    KeyButton* m_otherParent;
    VerdictPanel* m_verdicts;
    bool m_takesAll = false;
};

} // namespace axiomat
