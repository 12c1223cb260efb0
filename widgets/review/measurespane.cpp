#include "widgets/review/measurespane.h"

#include "widgets/charts/scatterchart.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace axiomat {
namespace {

/// More points would hide each other, and slow every verdict.
constexpr std::size_t maxPoints = 300;

} // namespace

MeasuresPane::MeasuresPane(QueueModel& queue, QWidget* parent)
    : QWidget(parent), m_queue(queue), m_choice(new QComboBox), m_chart(new ScatterChart)
{
    m_choice->setObjectName("measure");
    m_choice->setAccessibleName(tr("Measure to list and sort by"));
    m_choice->setFocusPolicy(Qt::TabFocus);
    m_chart->setObjectName("pairChart");
    m_chart->setAccessibleName(tr("Chart of the first proposals in the queue. Click a point or drag a box to select."));
    m_chart->setFixedHeight(14 * fontMetrics().height());
    m_chart->hide();
    auto* caption = new QLabel(tr("Measure"));
    caption->setForegroundRole(QPalette::PlaceholderText);
    auto* toggle = new QToolButton;
    toggle->setObjectName("showChart");
    toggle->setText(tr("Chart"));
    toggle->setToolTip(m_chart->accessibleName());
    toggle->setCheckable(true);
    toggle->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout;
    row->addWidget(caption);
    row->addWidget(m_choice, 1);
    row->addWidget(toggle);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 8);
    layout->addLayout(row);
    layout->addWidget(m_chart);
    hide();

    connect(m_choice, &QComboBox::activated, this, [this] { choose(true); });
    connect(toggle, &QToolButton::toggled, this, [this](bool isShown) {
        m_chart->setVisible(isShown);
        plot();
    });
    connect(m_chart, &ScatterChart::picked, this, [this](const std::vector<int>& points) {
        std::vector<int> entries;
        for (const int point : points)
            entries.push_back(m_plotted[point]);
        emit picked(entries);
    });
}

void MeasuresPane::offer(const QList<Measure>& measures)
{
    if (std::ranges::equal(measures, m_offered, {}, &Measure::id, &Measure::id))
        return;
    m_offered = measures;
    m_choice->clear();
    for (const Measure& measure : measures)
        m_choice->addItem(measure.title);
    setVisible(!measures.isEmpty());
    choose(false);
}

void MeasuresPane::choose(bool byUser)
{
    m_queue.setFigure(m_offered.value(m_choice->currentIndex()));
    emit figureChosen(byUser);
}

void MeasuresPane::setSelectedRows(const std::vector<int>& rows)
{
    m_selectedRows = rows;
    plot();
}

void MeasuresPane::changeEvent(QEvent* event)
{
    // Queued, since the chart gets the new palette after its parent.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &MeasuresPane::plot, Qt::QueuedConnection);
}

void MeasuresPane::plot()
{
    if (m_chart->isHidden())
        return;
    m_plotted.clear();
    std::vector<ScatterChart::Point> points;
    for (int row = 0; row < m_queue.rowCount() && points.size() < 2 * maxPoints; ++row) {
        const bool isSelected = std::ranges::binary_search(m_selectedRows, row);
        const Proposal& proposal = *m_queue.proposal(m_queue.entryAt(row));
        if (const auto figure = points.size() < maxPoints || isSelected ? m_queue.figureOf(proposal) : std::nullopt) {
            points.push_back({{*figure, 100 * proposal.confidence}, shortText(proposal), isSelected});
            m_plotted.push_back(m_queue.entryAt(row));
        }
    }
    m_chart->setPoints(std::move(points), m_choice->currentText(), tr("Confidence, %"));
}

} // namespace axiomat
