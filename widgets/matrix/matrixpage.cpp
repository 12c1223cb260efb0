#include "widgets/matrix/matrixpage.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/matrix/matrixgrid.h"
#include "widgets/matrix/matrixlegend.h"
#include "widgets/matrix/paircard.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/labels.h"
#include "widgets/review/rowtable.h"
#include "widgets/review/verdictpanel.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QSlider>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace axiomat {
namespace {

constexpr int defaultThreshold = 80;
constexpr int thresholdStep = 5;

PairState stateAfter(Verdict verdict)
{
    if (verdict == Verdict::Accepted)
        return PairState::Asserted;
    return verdict == Verdict::Rejected ? PairState::Rejected : PairState::Unsure;
}

} // namespace

MatrixPage::MatrixPage(Document& document, ReviewQueue& queue, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(new CellSelection(this)), m_grid(new MatrixGrid(*m_selection)),
      m_legend(new MatrixLegend), m_card(new PairCard(document)),
      m_verdicts(new VerdictPanel(document, queue, "matrix")), m_title(wrappingLabel("matrixTitle", Qt::PlainText)),
      m_threshold(new QSlider(Qt::Horizontal)), m_empty(new EmptyState), m_emptyOrMatrix(new QStackedLayout(this))
{
    setObjectName("matrixPage");
    setAccessibleName(tr("Sibling matrix"));
    setFocusPolicy(Qt::ClickFocus);
    auto* desk = new QWidget;
    auto* layout = new QVBoxLayout(desk);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_card, 1);
    layout->addWidget(m_verdicts);
    auto* splitter = new QSplitter;
    splitter->addWidget(makeSheet());
    splitter->addWidget(desk);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({6000, 4000});
    m_emptyOrMatrix->addWidget(m_empty);
    m_emptyOrMatrix->addWidget(splitter);

    connect(m_selection, &CellSelection::changed, this, &MatrixPage::showCurrent);
    connect(m_selection, &CellSelection::changed, this, &MatrixPage::offerChosen);
    connect(m_verdicts, &VerdictPanel::decided, this,
            [this](const std::vector<ProposalPtr>& proposals, Verdict verdict) {
                m_selection->setDecided(proposals, stateAfter(verdict));
            });
    connect(m_verdicts, &VerdictPanel::left, this, [this] { m_grid->setFocus(); });
    connect(m_verdicts, &VerdictPanel::entityActivated, this, &MatrixPage::entityActivated);
    connect(m_verdicts, &VerdictPanel::proposalActivated, this, [this](const QString& id) {
        if (!m_selection->moveToProposal(id))
            emit proposalActivated(id);
    });
    connect(&document, &Document::changed, this, &MatrixPage::invalidate);
    connect(&document, &Document::languagesChanged, this, &MatrixPage::invalidate);
    connect(&document.reasoner(), &LiveReasoner::updated, this, &MatrixPage::computeIfDue);
    connect(&document.jobs(), &Jobs::finished, this, [this](JobId id, Jobs::Outcome outcome) {
        if (id == m_job && outcome == Jobs::Outcome::Cancelled)
            showInstead(icon("cancel", Tone::Muted), tr("Cancelled"), tr("Open the matrix again to rate its pairs."));
    });
}

MatrixPage::~MatrixPage()
{
    m_document.jobs().cancel(std::exchange(m_job, 0));
}

QWidget* MatrixPage::makeSheet()
{
    emphasise(*m_title, 1.1);
    m_title->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto* mark = new QToolButton;
    mark->setObjectName("markFromThreshold");
    mark->setFocusPolicy(Qt::NoFocus);
    mark->setToolTip(tr("Mark the open pairs with at least this confidence. + and − change it."));
    const auto showThreshold = [this, mark] {
        mark->setText(tr("Mark ≥ %1 (H)").arg(percentText(m_threshold->value() / 100.0)));
    };
    m_threshold->setObjectName("matrixThreshold");
    m_threshold->setAccessibleName(tr("Least confidence to mark"));
    m_threshold->setFocusPolicy(Qt::TabFocus);
    m_threshold->setRange(0, 99);
    m_threshold->setValue(defaultThreshold);
    m_threshold->setFixedWidth(110);
    showThreshold();
    mark->setMinimumWidth(mark->sizeHint().width());
    connect(mark, &QToolButton::clicked, this, &MatrixPage::markFromThreshold);
    connect(m_threshold, &QSlider::valueChanged, this, showThreshold);
    connect(m_threshold, &QSlider::valueChanged, this, &MatrixPage::markFromThreshold);
    auto* hint = wrappingLabel("matrixHint", Qt::PlainText);
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setText(tr("Space marks a pair, L its line, C its column, Ctrl+A all. Or drag, or click a name."));

    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 8, 10, 8);
    top->setSpacing(8);
    top->addWidget(m_title, 1);
    top->addWidget(m_threshold);
    top->addWidget(mark);
    auto* bottom = new QVBoxLayout;
    bottom->setContentsMargins(10, 8, 10, 8);
    bottom->setSpacing(6);
    bottom->addWidget(m_legend);
    bottom->addWidget(hint);
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_grid, 1);
    layout->addLayout(bottom);
    return sheet;
}

void MatrixPage::showChildrenOf(TermId parent, const QString& proposalId)
{
    m_parent = parent;
    m_wantedProposal = proposalId;
    showInstead({}, {}, {});
    invalidate();
}

void MatrixPage::followRun(const RunResult& run)
{
    if (run.learner == matrixLearner().describe().id && std::exchange(m_arguments, run.arguments) != run.arguments)
        invalidate();
}

void MatrixPage::invalidate()
{
    m_document.jobs().cancel(std::exchange(m_job, 0));
    m_isBehind = true;
    computeIfDue();
}

void MatrixPage::computeIfDue()
{
    if (!m_isBehind || !isVisible())
        return;
    const auto fail = [this](const Error& error) {
        showInstead(icon("warning", Tone::Caution), tr("No matrix"), error.text());
    };
    const LiveReasoner& live = m_document.reasoner();
    if (!live.failure().isEmpty())
        return fail(Error(live.failure()));
    const bool isFirst = !m_selection->current();
    const QString title = tr("Rating the children of “%1”").arg(m_document.names().label(m_parent));
    if (isFirst)
        showInstead(icon("search", Tone::Muted), tr("%1…").arg(title), {});
    if (!live.isUpToDate())
        return;
    m_isBehind = false;
    m_job = m_document.jobs().start(
        isFirst ? title : QString(), this,
        [reasoner = live.latest(), parent = m_parent, arguments = m_arguments,
         languages = m_document.languages()](const Progress& progress) {
            return siblingMatrixOf(matrixLearner(), *reasoner, parent, arguments, {progress, languages, reasoner});
        },
        [this](SiblingMatrix matrix) { adopt(std::move(matrix)); }, fail);
}

void MatrixPage::adopt(SiblingMatrix matrix)
{
    const QString name = m_document.names().label(m_parent);
    if (matrix.cells.empty()) {
        return showInstead(icon("class", Tone::Muted), tr("No pairs"),
                           tr("“%1” has fewer than two children. Select another class, and press Ctrl+M.").arg(name));
    }
    m_title->setText(tr("The %L1 children of “%2”").arg(matrix.siblings.size()).arg(name));
    m_emptyOrMatrix->setCurrentIndex(1);
    release(m_document.jobs(), m_selection->setMatrix(std::move(matrix)));
    if (!m_wantedProposal.isEmpty())
        m_selection->moveToProposal(std::exchange(m_wantedProposal, {}));
    if (hasFocus())
        m_grid->setFocus();
}

void MatrixPage::showInstead(const QIcon& picture, const QString& title, const QString& text)
{
    release(m_document.jobs(), m_selection->setMatrix({}));
    if (isAncestorOf(QApplication::focusWidget()))
        setFocus();
    m_empty->setContent(picture, title, text);
    m_emptyOrMatrix->setCurrentIndex(0);
}

void MatrixPage::showCurrent()
{
    if (const SiblingMatrix::Cell* cell = m_selection->current()) {
        m_card->setCell(*cell);
        m_legend->setMatrix(m_selection->matrix());
    }
}

void MatrixPage::offerChosen()
{
    const std::vector<ProposalPtr> chosen = m_selection->chosen();
    const QString one = chosen.empty() ? tr("This pair needs no verdict") : tr("Verdict on this pair");
    if (const SiblingMatrix::Cell* cell = m_selection->current();
        cell && cell->state == PairState::Overlap && !m_selection->usesMarks())
        return m_verdicts->explain(cell->proposal, one);
    m_verdicts->offer(chosen,
                      m_selection->usesMarks() ? tr("Verdict on the marked pairs: %L1").arg(chosen.size()) : one);
}

void MatrixPage::markFromThreshold()
{
    m_selection->markFrom(m_threshold->value());
}

bool MatrixPage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_verdicts->claimsUndo(*event))
        return true;
    if (event->type() == QEvent::Show)
        computeIfDue();
    // Queued, since the card gets the new palette after the page does.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &MatrixPage::showCurrent, Qt::QueuedConnection);
    return QWidget::event(event);
}

void MatrixPage::focusInEvent(QFocusEvent*)
{
    if (m_selection->current())
        m_grid->setFocus();
}

void MatrixPage::keyPressEvent(QKeyEvent* event)
{
    const int key = isEnter(*event) ? Qt::Key_E : event->key();
    if (m_verdicts->isBusy() && (key == Qt::Key_Escape || event->matches(QKeySequence::Undo)))
        return m_verdicts->cancel();
    if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        return m_threshold->setValue(m_threshold->value() + (key == Qt::Key_Plus ? thresholdStep : -thresholdStep));
    if (!isUnmodified(*event) || !m_selection->current())
        return event->ignore();
    if (event->isAutoRepeat() || m_verdicts->pressKey(key))
        return;
    if (key == Qt::Key_H)
        markFromThreshold();
    else if (key == Qt::Key_Escape)
        m_selection->clearMarks();
    else
        event->ignore();
}

} // namespace axiomat
