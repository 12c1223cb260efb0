#include "widgets/charts/curvechart.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace axiomat {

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
        // A little room keeps a line along an edge whole.
        axis->setRange(-0.02, 1.02);
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(0.25);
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
    for (const Curve& curve : m_curves) {
        auto* series = new QLineSeries;
        series->append(curve.points);
        series->setPen(QPen(colorOf(curve.tone, palette()), curve.style == Qt::DotLine ? 1 : 2, curve.style));
        series->setPointsVisible(curve.marksPoints);
        series->setMarkerSize(2.5);
        chart()->addSeries(series);
        for (QAbstractAxis* axis : chart()->axes())
            series->attachAxis(axis);
    }
}

} // namespace axiomat
