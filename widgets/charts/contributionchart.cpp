#include "widgets/charts/contributionchart.h"

#include "widgets/theme/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QValueAxis>

namespace axiomat {

ContributionChart::ContributionChart(QWidget* parent)
    : QGraphicsView(parent), m_chart(new QChart), m_scale(new QValueAxis), m_rows(new QBarCategoryAxis)
{
    setObjectName("contributionChart");
    setAccessibleName(tr("Chart of the evidence for and against"));
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_chart);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_scale, Qt::AlignBottom);
    m_chart->addAxis(m_rows, Qt::AlignLeft);
    m_rows->hide();
    m_scale->setLabelsVisible(false);
    m_scale->setLineVisible(false);
    // The one grid line is at zero.
    m_scale->setTickType(QValueAxis::TicksDynamic);
    m_scale->setTickAnchor(0);
}

void ContributionChart::setContributions(const QList<double>& contributions)
{
    auto* series = new QHorizontalStackedBarSeries;
    auto* supporting = new QBarSet(tr("For"), series);
    auto* opposing = new QBarSet(tr("Against"), series);
    supporting->setColor(colorOf(Tone::Positive, palette()));
    opposing->setColor(colorOf(Tone::Negative, palette()));
    // Weak evidence must look weak, so the scale never zooms in further than this.
    double reach = 1;
    QStringList rows;
    for (auto value = contributions.rbegin(); value != contributions.rend(); ++value) {
        supporting->append(std::max(*value, 0.0));
        opposing->append(std::min(*value, 0.0));
        reach = std::max(reach, std::abs(*value));
        rows << QString::number(rows.size());
    }
    for (QBarSet* set : {supporting, opposing}) {
        set->setPen(QPen(Qt::transparent, 0));
        series->append(set);
    }
    series->setBarWidth(0.45);

    m_chart->removeAllSeries();
    m_rows->setCategories(rows);
    m_chart->addSeries(series);
    series->attachAxis(m_scale);
    series->attachAxis(m_rows);
    m_scale->setTickInterval(2 * reach);
    m_scale->setRange(-reach, reach);
    m_scale->setGridLineColor(colorOf(Tone::Muted, palette()));
}

void ContributionChart::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    const QRectF area = viewport()->rect();
    setSceneRect(area);
    // In this order, because only a new geometry moves the zero line to the new plot area.
    m_chart->setPlotArea(area);
    m_chart->setGeometry(area);
}

} // namespace axiomat
