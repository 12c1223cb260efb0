#include "widgets/review/reviewpage.h"

#include "learners/core/severalruns.h"
#include "widgets/exemplars/exemplarpane.h"
#include "widgets/mapping/nearestdialog.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/harmscan.h"
#include "widgets/review/impactview.h"
#include "widgets/review/keybutton.h"
#include "widgets/review/notice.h"
#include "widgets/review/proposalcard.h"
#include "widgets/review/queuepanel.h"
#include "widgets/review/rationalefield.h"
#include "widgets/review/reranker.h"
#include "widgets/review/reviewer.h"
#include "widgets/review/rowtable.h"
#include "widgets/review/verdictrecorder.h"
#include "widgets/review/verdicts.h"
#include "widgets/taxonomy/taxonomybar.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

namespace axiomat {
namespace {

constexpr qsizetype maxDiagnostics = 4;

} // namespace

ReviewPage::ReviewPage(Document& document, QWidget* parent, const std::vector<const Learner*>& learners)
    : QWidget(parent), m_document(document), m_queue(new ReviewQueue(document, this)),
      m_queuePanel(new QueuePanel(*m_queue)), m_taxonomy(new TaxonomyBar(document, *m_queue)),
      m_reranker(new Reranker(
          document, *m_queue, learners, [this] { return m_queuePanel->selection(); }, this)),
      m_recorder(new VerdictRecorder(document, *m_queue, this)), m_learning(new QLabel),
      m_counterparts(&m_queue->counterparts()), m_card(new ProposalCard(document, *m_counterparts)),
      m_exemplars(new ExemplarPane(document)), m_impact(new ImpactView(document)), m_rationale(new RationaleField),
      m_diagnostics(new Notice(Tone::Accent, "diagnostics")), m_error(new Notice(Tone::Negative, "reviewError")),
      m_waitingNotice(new Notice(Tone::Accent, "waitingAccept")), m_empty(new EmptyState),
      m_deskOrEmpty(new QStackedWidget)
{
    setObjectName("reviewPage");
    setAccessibleName(tr("Review"));
    setFocusPolicy(Qt::ClickFocus);
    m_deskOrEmpty->addWidget(makeDesk());
    m_deskOrEmpty->addWidget(m_empty);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_queuePanel);
    splitter->addWidget(m_deskOrEmpty);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({3900, 6100});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(splitter, 1);
    m_queuePanel->layout()->addWidget(m_diagnostics);
    m_queuePanel->layout()->addWidget(m_taxonomy);
    // One line that comes with the run, so that no row is pushed out of sight later.
    m_learning->setObjectName("learning");
    m_learning->setTextFormat(Qt::PlainText);
    m_learning->setForegroundRole(QPalette::PlaceholderText);
    m_learning->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_learning->setContentsMargins(10, 5, 10, 5);
    m_learning->hide();
    m_queuePanel->layout()->addWidget(m_learning);
    new HarmScan(
        document, *m_queue, [this] { return m_queuePanel->firstRowInSight(); }, this);

    connect(m_impact, &ImpactView::entityActivated, this, &ReviewPage::entityActivated);
    connect(m_impact, &ImpactView::proposalActivated, this, &ReviewPage::reveal);
    connect(m_reranker, &Reranker::statusChanged, this, [this](const QString& status) {
        m_learning->setText(status.simplified());
        m_learning->setToolTip(plainToolTip(status));
        m_learning->show();
    });
    connect(m_impact, &ImpactView::acceptedAnyway, this, [this] { record(Verdict::Accepted, m_check->proposals()); });
    connect(m_impact, &ImpactView::acceptedRest, this,
            [this] { record(Verdict::Accepted, m_check->impact()->harmless, m_check->impact()->settled); });
    connect(m_impact, &ImpactView::cancelled, this, &ReviewPage::cancelVerdict);
    connect(m_recorder, &VerdictRecorder::busyChanged, this, &ReviewPage::showImpact);
    connect(m_recorder, &VerdictRecorder::failed, m_error, &Notice::setMessage);
    connect(m_queuePanel, &QueuePanel::siblingsRequested, this, &ReviewPage::selectSiblings);
    connect(m_queuePanel, &QueuePanel::matrixRequested, this, &ReviewPage::requestMatrix);
    connect(m_queuePanel, &QueuePanel::selectionChanged, this, &ReviewPage::showSelection);
    connect(m_queue, &ReviewQueue::returned, this, &ReviewPage::showReturned);
    connect(m_card, &ProposalCard::entityActivated, this, &ReviewPage::entityActivated);
    connect(m_card, &ProposalCard::revised, this, [this](const Proposal& proposal) {
        if (!isBusy())
            m_queue->revise(proposal);
    });
    connect(m_card, &ProposalCard::parentRequested, this, [this](const Proposal& proposal) {
        if (!isBusy())
            m_taxonomy->chooseParent(proposal);
    });
    connect(m_card, &ProposalCard::labelRequested, this, [this](const Proposal& proposal) {
        if (!m_awaited)
            m_taxonomy->renameTerm(proposal);
    });
    connect(m_card, &ProposalCard::nearestRequested, this, &ReviewPage::openNearest);
    connect(m_card, &ProposalCard::mappingFormChanged, m_queue, &ReviewQueue::restateMappings);
    m_card->addBelowEvidence(m_exemplars);
    connect(m_exemplars, &ExemplarPane::rescored, this, [this](const RunResult& run) {
        m_counterparts->followRun(run);
        m_queue->add(run.proposals);
        emit runRescored(run);
    });
    connect(m_card, &ProposalCard::left, this, [this] { m_queuePanel->setFocus(); });
    connect(m_rationale, &RationaleField::left, this, [this] { m_queuePanel->setFocus(); });
    connect(m_empty, &EmptyState::actionRequested, this, [this] {
        if (m_openCount == 0) {
            emit learnRequested();
        } else {
            m_queuePanel->clearFilters();
            m_queuePanel->setFocus();
        }
    });
    showSelection();
}

QWidget* ReviewPage::makeDesk()
{
    auto* buttons = new QHBoxLayout;
    const auto add = [&](KeyButton* button, const std::function<void()>& action) {
        // In proportion, so that all run out of room for their icons together.
        buttons->addWidget(button, button->sizeHint().width());
        connect(button, &QAbstractButton::clicked, this, [this, action] {
            if (m_rationale->hasFocus() || m_card->isAncestorOf(QApplication::focusWidget()))
                m_queuePanel->setFocus();
            action();
        });
    };
    add(new KeyButton("accept", tr("Accept"), Qt::Key_A, Tone::Positive),
        [this] { decideSelection(Verdict::Accepted); });
    add(new KeyButton("reject", tr("Reject"), Qt::Key_R, Tone::Negative),
        [this] { decideSelection(Verdict::Rejected); });
    add(new KeyButton("unsure", tr("Unsure"), Qt::Key_U, Tone::Caution), [this] { decideSelection(Verdict::Unsure); });
    add(new KeyButton("skip", tr("Skip"), Qt::Key_S, Tone::Muted), [this] { m_queuePanel->skip(); });
    auto* explain = new KeyButton("rationale", tr("Rationale"), Qt::Key_E, Tone::Muted);
    explain->setToolTip(tr("Type a rationale. Enter returns to the keys, and Shift+Enter starts a new line."));
    add(explain, [this] { m_rationale->setFocus(); });

    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(18, 10, 18, 10);
    footer->setSpacing(8);
    footer->addWidget(m_waitingNotice);
    footer->addWidget(m_error);
    footer->addWidget(m_rationale);
    footer->addLayout(buttons);
    auto* desk = new QWidget;
    auto* layout = new QVBoxLayout(desk);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_card, 1);
    layout->addWidget(m_impact);
    layout->addLayout(footer);
    return desk;
}

void ReviewPage::addRun(const RunResult& run)
{
    m_hasRun = true;
    m_isCleared = false;
    QStringList& lines = m_remarks[run.learner] = {};
    for (const Diagnostic& diagnostic : run.diagnostics)
        lines << diagnostic.text();
    if (run.proposals.empty() && m_openCount > 0)
        lines.prepend(tr("The last run found nothing to propose."));
    showRemarks();
    m_taxonomy->followRun(run);
    m_counterparts->followRun(run);
    m_exemplars->followRun(run);
    m_card->followRun(run);
    m_queue->add(run.proposals);
    m_reranker->addRun(run);
}

void ReviewPage::showRemarks()
{
    QStringList lines;
    for (auto remarks = m_remarks.cbegin(); remarks != m_remarks.cend(); ++remarks) {
        const Learner* learner = m_remarks.size() > 1 ? learnerWithId(remarks.key()) : nullptr;
        for (const QString& line : remarks.value()) {
            const bool isShared =
                std::ranges::count_if(m_remarks, [&](const QStringList& of) { return of.contains(line); }) > 1;
            lines << (learner && !isShared ? tr("%1: %2").arg(learner->describe().title, line) : line);
        }
    }
    lines.removeDuplicates();
    m_diagnostics->setToolTip(lines.size() > maxDiagnostics ? plainToolTip(lines.join('\n')) : QString());
    m_diagnostics->setMessage(lines.mid(0, maxDiagnostics).join('\n') + (lines.size() > maxDiagnostics ? "\n…" : ""));
}

void ReviewPage::clear()
{
    cancelVerdict();
    m_hasRun = false;
    m_isCleared = true;
    m_remarks.clear();
    showRemarks();
    m_learning->hide();
    m_taxonomy->forgetRuns();
    m_queue->dismissAll();
    showSelection();
}

void ReviewPage::findNearest(TermId cls)
{
    openNearest({.subject = m_document.ontology().terms().string(cls), .subjectLabel = m_document.names().label(cls)});
}

void ReviewPage::openNearest(const Proposal& start)
{
    (new NearestDialog(m_document, *m_queue, *m_counterparts, start, this))->open();
}

void ReviewPage::reveal(const QString& proposalId)
{
    m_queuePanel->reveal({m_queue->entryWithId(proposalId)});
}

void ReviewPage::narrowTo(const Slice& slice)
{
    m_queuePanel->narrowTo(slice);
}

void ReviewPage::showSelection()
{
    const std::vector<ProposalPtr> selection = m_queuePanel->selection();
    m_queue->releaseHeld(selection);
    const bool hasQueue = m_queue->openCount() > 0 || !m_diagnostics->text().isEmpty() || !m_taxonomy->isHidden();
    const bool hadFocus = hasFocus() || m_empty->isAncestorOf(QApplication::focusWidget());
    // Focus that Qt passes on from a hidden widget could land where the next verdict key would be typed as text.
    if ((!hasQueue && m_queuePanel->isAncestorOf(QApplication::focusWidget())) ||
        (selection.empty() && m_deskOrEmpty->widget(0)->isAncestorOf(QApplication::focusWidget()))) {
        setFocus();
    }
    m_queuePanel->setVisible(hasQueue);
    m_deskOrEmpty->setCurrentIndex(selection.empty() ? 1 : 0);
    if (hadFocus && !selection.empty())
        m_queuePanel->setFocus();
    if (m_card->proposals() != selection) {
        m_error->setMessage({});
        m_card->setProposals(selection);
        m_exemplars->setProposal(selection.size() == 1 ? selection.front() : nullptr);
        checkSelection();
        if (selection.size() == 1)
            emit proposalShown(selection.front()->id);
    }
    showImpact();
    if (selection.empty())
        showEmptyState();
    if (std::exchange(m_openCount, m_queue->openCount()) != m_queue->openCount())
        emit openCountChanged(m_openCount);
}

void ReviewPage::showEmptyState()
{
    if (m_queue->rowCount() > 0) {
        m_empty->setContent(icon("skip", Tone::Muted), tr("No proposal is selected"), tr("Choose one in the queue."));
    } else if (m_queue->openCount() > 0) {
        m_empty->setContent(icon("search", Tone::Muted), tr("Nothing matches"),
                            tr("The filters hide every open proposal."), tr("Clear Filters"));
    } else if (m_queue->entryCount() > 0 && !m_isCleared) {
        m_empty->setContent(icon("accept", Tone::Positive), tr("All done"),
                            tr("Every proposal is decided or settled. Your decisions are saved with the ontology."),
                            tr("Learn More Axioms…"));
    } else if (m_hasRun) {
        m_empty->setContent(icon("search", Tone::Muted), tr("Nothing to propose"),
                            tr("The run found nothing new. Other options may find more."), tr("Learn Again…"));
    } else {
        m_empty->setContent(icon("learn", Tone::Accent), tr("Nothing to review yet"),
                            tr("A learner proposes axioms and gives its reasons.\n"
                               "Nothing enters the ontology until you accept it."),
                            tr("Learn…"));
    }
}

void ReviewPage::showReturned(const QHash<QString, QString>& rationales)
{
    // The field must let go of its text before it can be given that of a record.
    m_rationale->setProposals({});
    std::vector<int> entries;
    for (auto each = rationales.begin(); each != rationales.end(); ++each) {
        m_rationale->restore(each.key(), each.value());
        entries.push_back(m_queue->entryWithId(each.key()));
    }
    m_queuePanel->reveal(entries);
    showSelection();
}

void ReviewPage::checkSelection()
{
    m_isConfirming = false;
    m_check.reset();
    if (m_card->proposals().empty())
        return;
    if (m_awaited && m_awaited->proposals() == m_card->proposals()) {
        m_check = m_awaited;
        return;
    }
    m_check = std::make_shared<ImpactCheck>(m_document, *m_queue, m_card->proposals(), m_queuePanel->nextRow());
    connect(m_check.get(), &ImpactCheck::changed, this, [this, check = m_check.get()] {
        if (check == m_awaited.get())
            finishAccept();
        showImpact();
    });
}

void ReviewPage::showImpact()
{
    using enum ImpactView::Step;
    const bool isWaiting = m_awaited && m_awaited == m_check;
    // What was asked about no longer holds.
    if (!m_check || !m_check->impact())
        m_isConfirming = false;
    // A rationale typed now could not tell which proposal it is meant for.
    m_rationale->setProposals(isWaiting || m_recorder->isBusy() ? std::vector<ProposalPtr>() : m_card->proposals());
    m_impact->present(m_check.get(),
                      isWaiting        ? Waiting
                      : m_isConfirming ? Confirming
                                       : Reading,
                      m_rationale->isMixed());
    QString notice;
    if (m_recorder->isBusy()) {
        notice = tr("Recording the verdict. Others are ignored until then. Escape cancels.");
    } else if (m_awaited && !isWaiting) {
        notice = tr("Still checking before accepting %1. Other verdicts are ignored until then. Escape cancels.")
                     .arg(selectionText(m_awaited->proposals()));
    }
    m_waitingNotice->setMessage(notice);
}

void ReviewPage::selectSiblings()
{
    if (m_card->proposals().empty())
        return;
    const std::vector<int> group = m_queue->siblingGroupOf(*m_card->proposals().front());
    if (group.size() > 1)
        m_queuePanel->select(group);
    else
        m_error->setMessage(tr("This proposal has no other open pairs of siblings beside it."));
}

void ReviewPage::requestMatrix()
{
    if (m_card->proposals().empty())
        return;
    const Proposal& proposal = *m_card->proposals().front();
    if (const TermId parent = m_queue->sharedParentOf(proposal); parent != noTerm)
        emit matrixRequested(parent, proposal.id);
    else
        m_error->setMessage(tr("These two classes are not siblings, so they are in no matrix."));
}

void ReviewPage::decideSelection(Verdict verdict)
{
    // Held on to, since the selection may change while the reviewer is asked for.
    const std::shared_ptr<ImpactCheck> check = m_check;
    if (!check || isBusy() || (currentReviewer().isEmpty() && !editReviewer(this)))
        return;
    if (verdict != Verdict::Accepted) {
        record(verdict, check->proposals());
        return;
    }
    if (const QString objection = m_card->objection(); !objection.isEmpty()) {
        m_error->setMessage(objection);
        return;
    }
    m_awaited = check;
    check->resume();
    finishAccept();
    showImpact();
}

bool ReviewPage::isBusy() const
{
    return m_awaited || m_recorder->isBusy();
}

void ReviewPage::finishAccept()
{
    const Impact* impact = m_awaited->impact();
    if (!impact)
        return;
    const std::shared_ptr<ImpactCheck> check = std::move(m_awaited);
    if (impact->isSafe())
        record(Verdict::Accepted, check->proposals(), impact->settled);
    else if (check == m_check)
        m_isConfirming = true;
    else if (!impact->isHarmful())
        m_error->setMessage(
            tr("Not accepted, since it could not be checked: %1").arg(selectionText(check->proposals())));
    else
        m_error->setMessage(tr("Not accepted because of a conflict: %1").arg(selectionText(check->proposals())));
}

void ReviewPage::cancelVerdict()
{
    const bool wasAway = m_recorder->isBusy() || (m_awaited && m_awaited != m_check);
    m_recorder->cancel();
    m_awaited.reset();
    m_isConfirming = false;
    if (!wasAway && m_check && !m_check->impact())
        m_check->cancel();
    showImpact();
}

void ReviewPage::record(Verdict verdict, const std::vector<ProposalPtr>& proposals,
                        const std::vector<ProposalPtr>& settled)
{
    m_isConfirming = false;
    m_recorder->record(verdict, proposals, m_rationale->rationales(), settled);
}

bool ReviewPage::event(QEvent* event)
{
    // Undo is meant for the verdict that is waiting, not for the step before it.
    if (event->type() == QEvent::ShortcutOverride && isBusy() &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ReviewPage::keyPressEvent(QKeyEvent* event)
{
    if (isBusy() && (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Undo))) {
        cancelVerdict();
        return;
    }
    if (!isUnmodified(*event) || qobject_cast<QLineEdit*>(focusWidget()) || qobject_cast<QComboBox*>(focusWidget())) {
        event->ignore();
        return;
    }
    const int key = isEnter(*event) ? Qt::Key_E : event->key() == Qt::Key_Space ? Qt::Key_S : event->key();
    if (event->isAutoRepeat() && key != Qt::Key_S)
        return;
    switch (key) {
    case Qt::Key_A: decideSelection(Verdict::Accepted); break;
    case Qt::Key_R: decideSelection(Verdict::Rejected); break;
    case Qt::Key_U: decideSelection(Verdict::Unsure); break;
    case Qt::Key_S: m_queuePanel->skip(); break;
    case Qt::Key_Escape: event->setAccepted(m_impact->pressKey(key) || m_queuePanel->clearSlice()); break;
    case Qt::Key_G: selectSiblings(); break;
    case Qt::Key_M: requestMatrix(); break;
    case Qt::Key_E:
        if (m_rationale->isVisible())
            m_rationale->setFocus();
        break;
    default: event->setAccepted(m_impact->pressKey(key) || (!isBusy() && m_card->pressKey(key)));
    }
}

void ReviewPage::focusInEvent(QFocusEvent*)
{
    if (m_queue->rowCount() > 0)
        m_queuePanel->setFocus();
}

} // namespace axiomat
