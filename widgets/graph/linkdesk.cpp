#include "widgets/graph/linkdesk.h"

#include "model/review/subclass.h"
#include "widgets/matrix/paircard.h"
#include "widgets/review/edgeeditor.h"
#include "widgets/review/keybutton.h"
#include "widgets/review/verdictpanel.h"

#include <QBoxLayout>
#include <QEvent>

namespace axiomat {
namespace {

using Link = ClassNetwork::Link;

QString meaningOf(Link::Standing standing)
{
    switch (standing) {
    case Link::Standing::Asserted: return LinkDesk::tr("An axiom says so.");
    case Link::Standing::Inferred: return LinkDesk::tr("This follows from other axioms.");
    case Link::Standing::Proposed: return LinkDesk::tr("This proposal is decided, or below the threshold.");
    case Link::Standing::Heading: break;
    }
    return {};
}

} // namespace

LinkDesk::LinkDesk(Document& document, ReviewQueue& queue, GraphCanvas& canvas, QWidget* parent)
    : QWidget(parent), m_document(document), m_queue(queue), m_canvas(canvas), m_card(new PairCard(document)),
      m_reverse(new KeyButton("exchange", tr("Reverse"), Qt::Key_D, Tone::Muted)),
      m_otherParent(new KeyButton("search", tr("Other Parent…"), Qt::Key_P, Tone::Muted)),
      m_verdicts(new VerdictPanel(document, queue, "graph"))
{
    setObjectName("linkDesk");
    m_reverse->setToolTip(tr("Exchange child and parent, before you decide."));
    auto* revising = new QHBoxLayout;
    revising->setContentsMargins(18, 0, 18, 10);
    revising->setSpacing(6);
    for (KeyButton* button : {m_reverse, m_otherParent}) {
        button->setFocusPolicy(Qt::NoFocus);
        revising->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_card, 1);
    layout->addWidget(m_verdicts);
    layout->addLayout(revising);
    hide();
    connect(m_reverse, &QAbstractButton::clicked, this, [this] {
        if (const ProposalPtr proposal = revisable())
            m_queue.revise(reversedSubclass(m_document.ontology().terms(), *proposal));
    });
    connect(m_otherParent, &QAbstractButton::clicked, this, [this] {
        if (const ProposalPtr proposal = revisable())
            emit parentRequested(*proposal);
    });
    connect(&canvas, &GraphCanvas::choiceChanged, this, &LinkDesk::refresh);
    connect(&canvas, &GraphCanvas::picked, this, [this] { setTakesAll(false); });
    connect(&queue, &QueueModel::updated, this, &LinkDesk::refresh);
    connect(&queue, &QueueModel::revised, this, &LinkDesk::refresh);
    connect(m_verdicts, &VerdictPanel::decided, this, [this] { setTakesAll(false); });
    connect(m_verdicts, &VerdictPanel::left, this, [this] { m_canvas.setFocus(); });
}

void LinkDesk::setTakesAll(bool takesAll)
{
    m_takesAll = takesAll;
    m_canvas.setMarksProposals(takesAll);
    refresh();
}

std::vector<ProposalPtr> LinkDesk::chosen() const
{
    const GraphLayoutPtr& layout = m_canvas.figure();
    const int threshold = m_canvas.drawingStyle().threshold;
    std::vector<ProposalPtr> proposals;
    if (!layout || (!m_takesAll && m_canvas.choice().link < 0))
        return proposals;
    for (const int index : m_takesAll ? layout->linksFrom(threshold) : std::vector{m_canvas.choice().link}) {
        const Link& link = layout->network->links[index];
        const int entry = link.proposal && link.reaches(threshold) ? m_queue.entryWithId(link.proposal->id) : -1;
        if (entry >= 0 && m_queue.isOpen(entry))
            proposals.push_back(m_queue.proposal(entry));
    }
    return proposals;
}

void LinkDesk::refresh()
{
    const std::vector<ProposalPtr> proposals = chosen();
    const bool isOne = !m_takesAll && !proposals.empty();
    if (m_takesAll) {
        m_card->setText(tr("Proposed edges in the graph: %L1").arg(proposals.size()),
                        tr("One verdict decides them all, and one Undo takes it back. What is collapsed, folded or "
                           "below the threshold stays open."));
        m_verdicts->offer(proposals, tr("Verdict on all shown edges: %L1").arg(proposals.size()));
    } else {
        describeCurrent(isOne ? proposals.front() : nullptr);
        m_verdicts->offer(proposals, isOne ? tr("Verdict on this edge") : tr("Nothing to decide here"));
    }
    for (KeyButton* button : {m_reverse, m_otherParent})
        button->setEnabled(isOne && proposals.front()->kind == ProposalKind::Subclass);
    // Once there, it stays while anything is selected, so that the canvas does not keep changing its size.
    setVisible(m_takesAll || isOne || (!isHidden() && m_canvas.choice().box >= 0));
}

void LinkDesk::describeCurrent(const ProposalPtr& proposal)
{
    const GraphCanvas::Choice choice = m_canvas.choice();
    if (choice.box < 0)
        return;
    const ClassNetwork& network = *m_canvas.figure()->network;
    if (choice.link < 0)
        return m_card->setText(network.nodes[m_canvas.figure()->boxes[choice.box].node].label, {});
    const Link& link = network.links[choice.link];
    Terms& terms = m_document.ontology().terms();
    // What the learner found is about the edge as it was proposed.
    if (proposal && isRevised(terms, *proposal))
        m_card->setText(network.sentenceOf(link), revisionNote(terms, *proposal));
    else if (proposal)
        m_card->setProposal(*proposal, network.sentenceOf(link), tr("confidence"));
    else
        m_card->setText(network.sentenceOf(link), meaningOf(link.standing));
}

ProposalPtr LinkDesk::revisable() const
{
    const std::vector<ProposalPtr> proposals = chosen();
    return proposals.size() == 1 && !m_verdicts->isBusy() ? proposals.front() : nullptr;
}

bool LinkDesk::pressKey(int key)
{
    if (isHidden())
        return false;
    for (KeyButton* button : {m_reverse, m_otherParent}) {
        if (key == button->key()) {
            button->click();
            return true;
        }
    }
    return m_verdicts->pressKey(key);
}

void LinkDesk::changeEvent(QEvent* event)
{
    // Queued, since the card gets the new palette after the desk does.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &LinkDesk::refresh, Qt::QueuedConnection);
}

} // namespace axiomat
