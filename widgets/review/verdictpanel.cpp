#include "widgets/review/verdictpanel.h"

#include "widgets/review/impactview.h"
#include "widgets/review/keybutton.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/review/rationalefield.h"
#include "widgets/review/reviewer.h"
#include "widgets/review/verdictrecorder.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace axiomat {

VerdictPanel::VerdictPanel(Document& document, ReviewQueue& queue, const QString& name, QWidget* parent)
    : QWidget(parent), m_document(document), m_queue(queue), m_scope(wrappingLabel(name + "Scope", Qt::PlainText)),
      m_impact(new ImpactView(document)), m_error(new Notice(Tone::Negative, name + "Error")),
      m_rationale(new RationaleField), m_recorder(new VerdictRecorder(document, queue, this))
{
    emphasise(*m_scope, 1);
    m_rationale->setToolTip(tr("E or Enter leads here. Enter returns to the keys, and Shift+Enter starts a new line."));
    layOut();
    connect(m_recorder, &VerdictRecorder::busyChanged, this, &VerdictPanel::refresh);
    connect(m_recorder, &VerdictRecorder::recorded, this, &VerdictPanel::decided);
    connect(m_recorder, &VerdictRecorder::failed, m_error, &Notice::setMessage);
    connect(m_rationale, &RationaleField::left, this, &VerdictPanel::left);
    connect(m_impact, &ImpactView::entityActivated, this, &VerdictPanel::entityActivated);
    connect(m_impact, &ImpactView::proposalActivated, this, &VerdictPanel::proposalActivated);
    connect(m_impact, &ImpactView::cancelled, this, &VerdictPanel::cancel);
    connect(m_impact, &ImpactView::acceptedAnyway, this, [this] { record(Verdict::Accepted, m_chosen); });
    connect(m_impact, &ImpactView::acceptedRest, this, [this] {
        // The check may hold the same pairs with the confidences of an earlier matrix.
        QSet<QString> harmless;
        for (const ProposalPtr& proposal : m_check->impact()->harmless)
            harmless << proposal->id;
        std::vector<ProposalPtr> rest = m_chosen;
        std::erase_if(rest, [&](const ProposalPtr& proposal) { return !harmless.contains(proposal->id); });
        record(Verdict::Accepted, rest);
    });
}

void VerdictPanel::layOut()
{
    auto* buttons = new QHBoxLayout;
    const auto add = [&](KeyButton* button, Verdict verdict) {
        m_buttons.push_back(button);
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button, button->sizeHint().width());
        connect(button, &QAbstractButton::clicked, this, [this, verdict] {
            emit left();
            decideChosen(verdict);
        });
    };
    add(new KeyButton("accept", tr("Accept"), Qt::Key_A, Tone::Positive), Verdict::Accepted);
    add(new KeyButton("reject", tr("Reject"), Qt::Key_R, Tone::Negative), Verdict::Rejected);
    add(new KeyButton("unsure", tr("Unsure"), Qt::Key_U, Tone::Caution), Verdict::Unsure);
    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(18, 10, 18, 10);
    footer->setSpacing(8);
    footer->addWidget(m_error);
    footer->addWidget(m_scope);
    footer->addWidget(m_rationale);
    footer->addLayout(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_impact);
    layout->addLayout(footer);
}

void VerdictPanel::offer(std::vector<ProposalPtr> proposals, const QString& scope)
{
    m_offered = std::move(proposals);
    m_offeredScope = scope;
    m_takesVerdicts = true;
    follow();
}

void VerdictPanel::explain(ProposalPtr proposal, const QString& scope)
{
    offer({std::move(proposal)}, scope);
    m_takesVerdicts = false;
    refresh();
}

void VerdictPanel::follow()
{
    // Out of sight, a check would only repeat its work after every verdict in the queue.
    const std::vector<ProposalPtr> before =
        std::exchange(m_chosen, isVisible() || m_isWaiting ? m_offered : std::vector<ProposalPtr>());
    const auto isSame = [](const ProposalPtr& left, const ProposalPtr& right) {
        return left->id == right->id && left->axioms == right->axioms;
    };
    if (!std::ranges::equal(before, m_chosen, isSame)) {
        m_error->setMessage(m_isWaiting ? tr("Not accepted: the selection changed before the check had ended.")
                                        : QString());
        m_isWaiting = m_isConfirming = false;
        m_rationale->setProposals(m_chosen);
        m_check = m_chosen.empty() ? nullptr : std::make_shared<ImpactCheck>(m_document, m_queue, m_chosen, 0);
        if (m_check)
            connect(m_check.get(), &ImpactCheck::changed, this, &VerdictPanel::finishAccept);
    }
    refresh();
}

void VerdictPanel::showEvent(QShowEvent*)
{
    follow();
}

void VerdictPanel::hideEvent(QHideEvent*)
{
    // Queued, since a window is also hidden on its way to being destroyed.
    QMetaObject::invokeMethod(this, &VerdictPanel::follow, Qt::QueuedConnection);
}

void VerdictPanel::refresh()
{
    using enum ImpactView::Step;
    if (!m_check || !m_check->impact())
        m_isConfirming = false;
    const ImpactView::Step step = m_isConfirming ? Confirming : Reading;
    m_impact->present(m_check.get(), m_isWaiting ? Waiting : step, m_rationale->isMixed());
    m_impact->setVisible(m_check != nullptr);
    for (KeyButton* button : m_buttons)
        button->setEnabled(m_check && m_takesVerdicts && !m_recorder->isBusy());
    if (m_recorder->isBusy())
        m_scope->setText(tr("Recording the verdict…"));
    else
        m_scope->setText(m_offeredScope);
}

bool VerdictPanel::pressKey(int key)
{
    if (key == Qt::Key_E && m_check && m_takesVerdicts) {
        m_rationale->setFocus();
        return true;
    }
    const auto button = std::ranges::find(m_buttons, key, &KeyButton::key);
    if (button == m_buttons.end())
        return m_impact->pressKey(key);
    (*button)->click();
    return true;
}

bool VerdictPanel::isBusy() const
{
    return m_isWaiting || m_recorder->isBusy();
}

bool VerdictPanel::claimsUndo(QEvent& event) const
{
    if (!isBusy() || !static_cast<QKeyEvent&>(event).matches(QKeySequence::Undo))
        return false;
    event.accept();
    return true;
}

void VerdictPanel::cancel()
{
    m_recorder->cancel();
    m_isWaiting = m_isConfirming = false;
    if (m_check && !m_check->impact())
        m_check->cancel();
    refresh();
}

void VerdictPanel::decideChosen(Verdict verdict)
{
    if (isBusy() || (currentReviewer().isEmpty() && !editReviewer(this)) || !m_check)
        return;
    if (verdict != Verdict::Accepted)
        return record(verdict, m_chosen);
    m_isWaiting = true;
    m_check->resume();
    finishAccept();
}

void VerdictPanel::finishAccept()
{
    if (const Impact* impact = m_check->impact(); m_isWaiting && impact) {
        m_isWaiting = false;
        m_isConfirming = !impact->isSafe();
        if (!m_isConfirming)
            record(Verdict::Accepted, m_chosen);
    }
    refresh();
}

void VerdictPanel::record(Verdict verdict, const std::vector<ProposalPtr>& proposals)
{
    m_isConfirming = false;
    m_recorder->record(verdict, proposals, m_rationale->rationales());
}

} // namespace axiomat
