#include "widgets/review/queuepanel.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/review/labels.h"
#include "widgets/review/learnerchooser.h"
#include "widgets/review/measurespane.h"
#include "widgets/review/rowtable.h"
#include "widgets/review/slicechip.h"
#include "widgets/text/elision.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSet>
#include <QSlider>
#include <QToolButton>

namespace axiomat {
namespace {

/// Shortens the two names of a proposal separately, so that a long first one does not hide the second.
class PairDelegate : public QStyledItemDelegate {
public:
    PairDelegate(const QueueModel& queue, QObject* parent) : QStyledItemDelegate(parent), m_queue(queue) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const QFontMetrics& metrics = option->fontMetrics;
        Proposal shown = *m_queue.proposal(m_queue.entryAt(index.row()));
        option->decorationPosition = QStyleOptionViewItem::Right;
        const int flagWidth = option->icon.isNull() ? 0 : option->decorationSize.width() + 6;
        const int room =
            option->rect.width() - flagWidth - metrics.horizontalAdvance(shortText({.kind = shown.kind})) - 10;
        std::tie(shown.subjectLabel, shown.objectLabel) =
            elidedPair(metrics, shown.subjectLabel, shown.objectLabel, room);
        option->text = shortText(shown);
    }

private:
    const QueueModel& m_queue;
};

} // namespace

QueuePanel::QueuePanel(ReviewQueue& queue, QWidget* parent)
    : QWidget(parent), m_queue(queue), m_table(new RowTable(&queue, "queue", tr("Open proposals"))),
      m_text(m_table->makeFilterField("queueFilter", tr("Filter by class name"))),
      m_minimum(new QSlider(Qt::Horizontal)), m_minimumText(new QLabel), m_count(new QLabel),
      m_harmful(new QToolButton), m_learner(new LearnerChooser(queue, this)), m_slice(new SliceChip("queueSlice")),
      m_measures(new MeasuresPane(queue))
{
    m_table->setItemDelegateForColumn(QueueModel::ProposalColumn, new PairDelegate(queue, this));
    m_table->setItemDelegateForColumn(QueueModel::ConfidenceColumn, new BarDelegate(this));
    m_table->horizontalHeader()->setSectionResizeMode(QueueModel::ProposalColumn, QHeaderView::Stretch);
    m_table->fitColumn(QueueModel::ConfidenceColumn, {});
    m_table->fitColumn(QueueModel::FigureColumn, QLocale().toString(99'999));
    m_table->setOptionalColumns({QueueModel::FigureColumn, QueueModel::ConfidenceColumn});
    m_minimum->setObjectName("minimumConfidence");
    m_minimum->setAccessibleName(tr("Minimum confidence"));
    m_minimum->setToolTip(m_minimum->accessibleName());
    m_minimum->setRange(0, 99);
    m_minimum->setFocusPolicy(Qt::TabFocus);
    m_minimum->setMinimumWidth(50);
    m_minimum->setMaximumWidth(110);
    m_minimumText->setForegroundRole(QPalette::PlaceholderText);
    m_minimumText->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Confidence ≥ %1").arg(percentText(0.99))));
    m_count->setObjectName("queueCount");
    emphasise(*m_count, 1);
    setFocusProxy(m_table);

    auto* status = new QHBoxLayout;
    status->addWidget(m_count, 1);
    status->addWidget(m_minimumText);
    status->addWidget(m_minimum);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 10, 10, 8);
    top->setSpacing(8);
    top->addWidget(m_learner);
    top->addLayout(makeFilterRow());
    top->addWidget(m_slice);
    top->addLayout(status);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_measures);
    layout->addWidget(m_table, 1);

    connect(m_text, &QLineEdit::textChanged, this, &QueuePanel::applyFilter);
    connect(m_slice, &SliceChip::changed, this, [this] {
        if (m_slice->hasFocus())
            setFocus();
        applyFilter();
    });
    connect(m_learner, &QComboBox::currentIndexChanged, this, [this] {
        if (!m_learner->learner() || !m_slice->clear())
            applyFilter();
    });
    connect(m_harmful, &QToolButton::toggled, this, &QueuePanel::applyFilter);
    connect(m_measures, &MeasuresPane::picked, this, [this](const std::vector<int>& entries) {
        reveal(entries);
        select(entries);
        setFocus();
    });
    connect(m_measures, &MeasuresPane::figureChosen, this, [this](bool byUser) {
        // A hidden heading has no width to measure.
        m_table->showColumn(QueueModel::FigureColumn);
        m_table->fitColumn(QueueModel::FigureColumn, QLocale().toString(99'999));
        if (byUser) {
            m_table->sortByColumn(QueueModel::FigureColumn, Qt::DescendingOrder);
            goToOpenRow(0);
            setFocus();
        }
    });
    connect(this, &QueuePanel::selectionChanged, this,
            [this] { m_measures->setSelectedRows(m_table->selectedRowNumbers()); });
    connect(&queue, &QueueModel::revised, this, &QueuePanel::selectionChanged);
    connect(&queue, &QueueModel::harmsChanged, this, &QueuePanel::showCount);
    connect(m_minimum, &QSlider::valueChanged, this, &QueuePanel::applyFilter);
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this] { goToOpenRow(0); });
    connect(&queue, &QueueModel::aboutToUpdate, this, &QueuePanel::rememberPlace);
    connect(&queue, &QueueModel::updated, this, &QueuePanel::restorePlace);
    // Queued, since another figure updates the queue again.
    connect(&queue, &QueueModel::updated, this, &QueuePanel::showFigures, Qt::QueuedConnection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_updating)
            emit selectionChanged();
    });
    applyFilter();
}

QLayout* QueuePanel::makeFilterRow()
{
    m_harmful->setObjectName("onlyHarmful");
    m_harmful->setCheckable(true);
    m_harmful->setIcon(icon("warning", Tone::Negative));
    m_harmful->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_harmful->setToolTip(tr("Show only the proposals that would break something"));
    auto* siblings = new QToolButton;
    siblings->setObjectName("selectSiblings");
    siblings->setText(tr("Siblings"));
    siblings->setToolTip(tr("Select all open pairs in this proposal's group of siblings (G)"));
    connect(siblings, &QToolButton::clicked, this, &QueuePanel::siblingsRequested);
    auto* matrix = new QToolButton;
    matrix->setObjectName("showMatrix");
    matrix->setText(tr("Matrix"));
    matrix->setToolTip(tr("Show all pairs of this proposal's siblings at a glance (M)"));
    connect(matrix, &QToolButton::clicked, this, &QueuePanel::matrixRequested);
    auto* row = new QHBoxLayout;
    row->addWidget(m_text, 1);
    for (QToolButton* button : {m_harmful, siblings, matrix}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        row->addWidget(button);
    }
    return row;
}

int QueuePanel::nextRow() const
{
    const std::vector<int> rows = m_table->selectedRowNumbers();
    return rows.empty() ? 0 : rows.front() + 1;
}

int QueuePanel::firstRowInSight() const
{
    return std::max(0, m_table->rowAt(0));
}

void QueuePanel::select(const std::vector<int>& entries)
{
    std::vector<int> rowOf = m_queue.rowsByEntry();
    if (std::ranges::any_of(entries, [&](int entry) { return rowOf[entry] < 0; })) {
        clearFilters();
        rowOf = m_queue.rowsByEntry();
    }
    std::vector<int> rows(entries.size());
    std::ranges::transform(entries, rows.begin(), [&](int entry) { return rowOf[entry]; });
    std::ranges::sort(rows);
    m_table->selectRows(rows);
}

std::vector<ProposalPtr> QueuePanel::selection() const
{
    std::vector<ProposalPtr> proposals;
    for (const int row : m_table->selectedRowNumbers())
        proposals.push_back(m_queue.proposal(m_queue.entryAt(row)));
    return proposals;
}

void QueuePanel::skip()
{
    const std::vector<int> rows = m_table->selectedRowNumbers();
    if (m_queue.rowCount() > 0)
        goToOpenRow(rows.empty() ? 0 : (rows.back() + 1) % m_queue.rowCount());
}

void QueuePanel::reveal(const std::vector<int>& entries)
{
    const QSet<int> wanted(entries.begin(), entries.end());
    const auto goToFirst = [&] {
        for (int row = 0; row < m_queue.rowCount(); ++row) {
            if (wanted.contains(m_queue.entryAt(row))) {
                m_table->goToRow(row);
                return true;
            }
        }
        return false;
    };
    if (!goToFirst()) {
        clearFilters();
        goToFirst();
    }
}

void QueuePanel::clearFilters()
{
    m_text->clear();
    m_minimum->setValue(0);
    m_harmful->setChecked(false);
    m_learner->setCurrentIndex(0);
    m_slice->clear();
}

void QueuePanel::narrowTo(const Slice& slice)
{
    clearFilters();
    m_slice->setSlice(slice);
    goToOpenRow(0);
}

bool QueuePanel::clearSlice()
{
    return m_slice->clear();
}

void QueuePanel::applyFilter()
{
    m_minimumText->setText(tr("Confidence ≥ %1").arg(percentText(m_minimum->value() / 100.0)));
    const std::vector<ProposalPtr> before = selection();
    const Slice slice = m_learner->learner() ? Slice{.learner = m_learner->learner()} : m_slice->slice();
    m_queue.setFilter({m_text->text(), m_minimum->value(), m_harmful->isChecked(), slice});
    if (m_queue.rowCount() > 0 && selection() != before)
        goToOpenRow(0);
    // Otherwise the view cannot yet scroll as far as the rows that have just come back.
    m_table->doItemsLayout();
    m_table->scrollTo(m_table->currentIndex());
}

void QueuePanel::rememberPlace()
{
    m_updating = true;
    m_scrollPosition = m_table->verticalScrollBar()->value();
    m_place.clear();
    const std::vector<int> rows = m_table->selectedRowNumbers();
    for (int row = rows.empty() ? m_queue.rowCount() : rows.front(); row < m_queue.rowCount(); ++row)
        m_place.push_back(m_queue.entryAt(row));
    // Otherwise the view scrolls after a current row that is on its way out.
    m_table->setAutoScroll(false);
}

void QueuePanel::restorePlace()
{
    m_table->setAutoScroll(true);
    m_table->verticalScrollBar()->setValue(m_scrollPosition);
    if (m_queue.rowCount() > 0 && !m_table->selectionModel()->hasSelection()) {
        const std::vector<int> rowOf = m_queue.rowsByEntry();
        const auto next = std::ranges::find_if(m_place, [&](int entry) { return rowOf[entry] >= 0; });
        goToOpenRow(next == m_place.end() ? 0 : rowOf[*next]);
    }
    m_updating = false;
    showCount();
    emit selectionChanged();
}

// Passes over rows that the last decision settled, so that the card does not change once it is being read.
void QueuePanel::goToOpenRow(int from)
{
    constexpr int maxChecks = 1000;
    for (int step = 0; step < std::min(maxChecks, m_queue.rowCount()); ++step) {
        if (const int row = (from + step) % m_queue.rowCount(); m_queue.isStillOpen(row)) {
            m_table->goToRow(row);
            return;
        }
    }
}

// The measures of one learner say nothing about the proposals of another.
void QueuePanel::showFigures()
{
    const std::optional<QString> learner = m_queue.slice().learner ? m_queue.slice().learner : m_learner->soleLearner();
    m_measures->offer(learner ? m_queue.measuresOf(*learner) : QList<Measure>());
    int entry = 0;
    const auto hasFigure = [&](const Proposal& each) { return each.learner == learner && m_queue.figureOf(each); };
    while (entry < m_queue.entryCount() && !hasFigure(*m_queue.proposal(entry)))
        ++entry;
    m_table->setColumnEmpty(QueueModel::FigureColumn, entry == m_queue.entryCount());
}

void QueuePanel::showCount()
{
    const int harmful = int(m_queue.harmfulEntries().size());
    m_harmful->setText(QLocale().toString(harmful));
    m_harmful->setAccessibleName(tr("Only the %Ln harmful proposal(s)", nullptr, harmful));
    m_harmful->setVisible(harmful > 0 || m_harmful->isChecked());
    const QString open = QLocale().toString(m_queue.openCount());
    m_count->setText(m_queue.rowCount() == m_queue.openCount()
                         ? tr("%1 left").arg(open)
                         : tr("%1 of %2 left").arg(QLocale().toString(m_queue.rowCount()), open));
}

} // namespace axiomat
