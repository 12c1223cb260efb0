#include "widgets/charts/curvechart.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace axiomat {
namespace {

/// Zooms in on the end at 1 as far as `least` allows.
void fitAxis(QAbstractAxis* axis, double least)
{
    const double span = least >= 0.8 ? 0.2 : least >= 0.6 ? 0.4 : 1;
    auto* values = static_cast<QValueAxis*>(axis);
    // A little room keeps a line along an edge whole.
    values->setRange(1 - 1.02 * span, 1 + 0.02 * span);
    values->setTickInterval(span / 4);
}

} // namespace

CurveChart::CurveChart(const QString& horizontalTitle, const QString& verticalTitle, QWidget* parent)
    : QChartView(parent)
{
    setAccessibleName(tr("%1 by %2").arg(verticalTitle, horizontalTitle));
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(240, 150);
    chart()->legend()->hide();
    chart()->setBackgroundRoundness(0);
    chart()->setMargins({2, 10, 10, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
        auto* axis = new QValueAxis;
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setLabelFormat("%g");
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        axis->setTitleFont(font());
        axis->setTitleText(side == Qt::AlignLeft ? verticalTitle : horizontalTitle);
        chart()->addAxis(axis, side);
    }
    draw();
}

void CurveChart::setCurves(std::vector<Curve> curves)
{
    m_curves = std::move(curves);
    draw();
}

void CurveChart::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        draw();
}

void CurveChart::draw()
{
    chart()->setBackgroundBrush(palette().base());
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setTitleBrush(palette().text());
        axis->setLabelsColor(colorOf(Tone::Muted, palette()));
        axis->setGridLineColor(blend(palette().base().color(), palette().text().color(), 0.1F));
    }
    chart()->removeAllSeries();
    double lowest = 1;
    for (const Curve& curve : m_curves) {
        for (const QPointF& point : curve.points)
            lowest = std::min(lowest, point.y());
        auto* series = new QLineSeries;
        series->append(curve.points);
        series->setPen(QPen(colorOf(curve.tone, palette()), curve.style == Qt::DotLine ? 1 : 2, curve.style));
        series->setPointsVisible(curve.marksPoints);
        series->setMarkerSize(2.5);
        chart()->addSeries(series);
        for (QAbstractAxis* axis : chart()->axes())
            series->attachAxis(axis);
    }
    fitAxis(chart()->axes(Qt::Horizontal).constFirst(), 0);
    fitAxis(chart()->axes(Qt::Vertical).constFirst(), lowest);
}

} // namespace axiomat
