#include "widgets/review/reviewpage.h"

#include "widgets/review/emptystate.h"
#include "widgets/review/keybutton.h"
#include "widgets/review/notice.h"
#include "widgets/review/proposalcard.h"
#include "widgets/review/queuepanel.h"
#include "widgets/review/rationalefield.h"
#include "widgets/review/reviewer.h"
#include "widgets/review/rowtable.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

namespace axiomat {
namespace {

constexpr qsizetype maxDiagnostics = 4;

/// One change for all, although each proposal has its own rationale.
ChangeSet decideAll(OntologyPtr ontology, const std::vector<ProposalPtr>& proposals, Review review,
                    const QHash<QString, QString>& rationales)
{
    std::map<QString, std::vector<Proposal>> byRationale;
    for (const ProposalPtr& proposal : proposals)
        byRationale[rationales.value(proposal->id)].push_back(*proposal);
    ChangeSet all;
    ChangeSet step;
    for (const auto& [rationale, group] : byRationale) {
        if (!step.empty())
            ontology = ontology->applied(step);
        review.rationale = rationale;
        step = decide(*ontology, group, review);
        all = all.followedBy(step);
    }
    return all;
}

QString undoText(Verdict verdict, const std::vector<ProposalPtr>& proposals)
{
    const QString what = proposals.size() == 1 ? shortText(*proposals.front()).simplified()
                                               : ReviewPage::tr("%Ln proposal(s)", nullptr, int(proposals.size()));
    switch (verdict) {
    case Verdict::Accepted: return ReviewPage::tr("Accept %1").arg(what);
    case Verdict::Rejected: return ReviewPage::tr("Reject %1").arg(what);
    case Verdict::Unsure: return ReviewPage::tr("Mark %1 as unsure").arg(what);
    }
    Q_UNREACHABLE();
}

} // namespace

ReviewPage::ReviewPage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_queue(new ReviewQueue(document, this)),
      m_queuePanel(new QueuePanel(*m_queue)), m_card(new ProposalCard(document)), m_rationale(new RationaleField),
      m_diagnostics(new Notice(Tone::Accent, "diagnostics")), m_error(new Notice(Tone::Negative, "reviewError")),
      m_empty(new EmptyState), m_deskOrEmpty(new QStackedWidget)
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

    connect(m_queuePanel, &QueuePanel::selectionChanged, this, &ReviewPage::showSelection);
    connect(m_queue, &ReviewQueue::returned, this, &ReviewPage::showReturned);
    connect(m_card, &ProposalCard::entityActivated, this, &ReviewPage::entityActivated);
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
            if (m_rationale->hasFocus())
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
    footer->addWidget(m_error);
    footer->addWidget(m_rationale);
    footer->addLayout(buttons);
    auto* desk = new QWidget;
    auto* layout = new QVBoxLayout(desk);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_card, 1);
    layout->addLayout(footer);
    return desk;
}

void ReviewPage::addRun(const RunResult& run)
{
    m_hasRun = true;
    QStringList lines;
    for (const Diagnostic& diagnostic : run.diagnostics)
        lines << diagnostic.text();
    if (run.proposals.empty() && m_openCount > 0)
        lines.prepend(tr("The last run found nothing to propose."));
    m_diagnostics->setToolTip(lines.size() > maxDiagnostics ? plainToolTip(lines.join('\n')) : QString());
    m_diagnostics->setMessage(lines.mid(0, maxDiagnostics).join('\n') + (lines.size() > maxDiagnostics ? "\n…" : ""));
    m_queue->add(run.proposals);
}

void ReviewPage::showSelection()
{
    const std::vector<ProposalPtr> selection = m_queuePanel->selection();
    const bool hasQueue = m_queue->openCount() > 0 || !m_diagnostics->text().isEmpty();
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
    if (m_card->proposals() != selection)
        m_error->setMessage({});
    m_card->setProposals(selection);
    m_rationale->setProposals(selection);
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
    } else if (m_queue->entryCount() > 0) {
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

void ReviewPage::showReturned(const std::vector<Decision>& decisions)
{
    // The field must let go of its text before it can be given that of a record.
    m_rationale->setProposals({});
    std::vector<int> entries;
    for (const Decision& decision : decisions) {
        m_rationale->restore(decision.id, decision.review.rationale);
        entries.push_back(m_queue->entryWithId(decision.id));
    }
    m_queuePanel->reveal(entries);
    showSelection();
}

void ReviewPage::decideSelection(Verdict verdict)
{
    const std::vector<ProposalPtr> proposals = m_queuePanel->selection();
    if (proposals.empty() || (currentReviewer().isEmpty() && !editReviewer(this)))
        return;
    try {
        const Review review{.verdict = verdict, .reviewer = currentReviewer()};
        m_document.edit(decideAll(m_document.snapshot(), proposals, review, m_rationale->rationales()),
                        undoText(verdict, proposals));
    } catch (const Error& error) {
        m_error->setMessage(error.text());
    }
}

void ReviewPage::keyPressEvent(QKeyEvent* event)
{
    if (!isUnmodified(*event) || qobject_cast<QLineEdit*>(focusWidget())) {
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
    case Qt::Key_E:
        if (m_rationale->isVisible())
            m_rationale->setFocus();
        break;
    default: event->ignore();
    }
}

void ReviewPage::focusInEvent(QFocusEvent*)
{
    if (m_queue->rowCount() > 0)
        m_queuePanel->setFocus();
}

} // namespace axiomat
