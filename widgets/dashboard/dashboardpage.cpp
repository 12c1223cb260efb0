#include "widgets/dashboard/dashboardpage.h"

#include "widgets/dashboard/board.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/queuemodel.h"
#include "widgets/theme/icons.h"

namespace axiomat {

DashboardPage::DashboardPage(Document& document, const QueueModel& queue, QWidget* parent)
    : QStackedWidget(parent), m_document(document), m_queue(queue), m_empty(new EmptyState)
{
    setObjectName("dashboardPage");
    setAccessibleName(tr("Dashboard"));
    m_empty->setContent({}, {}, tr("Counting…"));
    addWidget(m_empty);
    connect(m_empty, &EmptyState::actionRequested, this, &DashboardPage::learnRequested);
    connect(&document, &Document::changed, this, &DashboardPage::invalidate);
    connect(&queue, &QueueModel::updated, this, &DashboardPage::invalidate);
    connect(&queue, &QueueModel::revised, this, &DashboardPage::invalidate);
    connect(&document.jobs(), &Jobs::finished, this, [this](JobId id) {
        if (id == m_job) {
            m_job = 0;
            count();
        }
    });
}

void DashboardPage::showEvent(QShowEvent*)
{
    invalidate();
}

void DashboardPage::invalidate()
{
    m_isStale = true;
    count();
}

void DashboardPage::count()
{
    if (!m_isStale || m_job != 0 || !isVisible())
        return;
    m_isStale = false;
    m_job = m_document.jobs().start(
        {}, this,
        [snapshot = m_document.snapshot(), open = m_queue.proposals(m_queue.openEntries(
                                               0, m_queue.openCount(), [](int) { return true; }))](const Progress&) {
            ReviewFigures figures(*snapshot);
            for (const ProposalPtr& proposal : open)
                figures.addOpen(*proposal);
            return figures;
        },
        [this](ReviewFigures figures) { showFigures(std::move(figures)); },
        [this](const Error& error) {
            m_empty->setContent(icon("warning", Tone::Negative), tr("The decisions could not be read"), error.text());
            setCurrentWidget(m_empty);
        });
}

void DashboardPage::showFigures(ReviewFigures figures)
{
    const bool hadFocus = hasFocus();
    if (figures.tally().total() == 0) {
        m_empty->setContent(icon("dashboard", Tone::Accent), tr("Nothing to chart yet"),
                            tr("Once a learner has made proposals, this page shows how far the review has come,\n"
                               "and which learners and confidences you tend to accept."),
                            tr("Learn…"));
        setCurrentWidget(m_empty);
        setFocusProxy(m_empty->findChild<QWidget*>("emptyAction"));
    } else {
        if (!m_board) {
            m_board = new Board;
            addWidget(m_board);
            connect(m_board, &Board::chosen, this, [this](Slice slice) {
                if (slice.standing != Standing::Open) {
                    emit decisionsChosen(slice);
                } else {
                    slice.standing.reset();
                    emit proposalsChosen(slice);
                }
            });
        }
        m_board->setFigures(std::move(figures));
        setCurrentWidget(m_board);
        setFocusProxy(m_board);
    }
    if (hadFocus)
        setFocus();
}

} // namespace axiomat
