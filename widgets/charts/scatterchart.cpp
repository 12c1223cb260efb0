#include "widgets/charts/scatterchart.h"

#include "widgets/text/richtext.h"
#include "widgets/theme/theme.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLogValueAxis>
#include <QMouseEvent>
#include <QRubberBand>
#include <QScatterSeries>
#include <QValueAxis>

namespace axiomat {
namespace {

constexpr int reach = 10;

QAbstractAxis* axisOver(double least, double most)
{
    if (least > 0 && most > 20 * least) {
        auto* logarithmic = new QLogValueAxis;
        logarithmic->setRange(least / 1.3, most * 1.3);
        logarithmic->setLabelFormat("%g");
        return logarithmic;
    }
    auto* linear = new QValueAxis;
    linear->setRange(std::min(0.0, least), most > 0 ? most * 1.05 : 1);
    linear->applyNiceNumbers();
    linear->setLabelFormat("%g");
    return linear;
}

} // namespace

ScatterChart::ScatterChart(QWidget* parent)
    : QGraphicsView(parent), m_chart(new QChart), m_box(new QRubberBand(QRubberBand::Rectangle, this))
{
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_chart);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setRenderHint(QPainter::Antialiasing);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({0, 6, 6, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_box->hide();
}

void ScatterChart::setPoints(std::vector<Point> points, const QString& horizontalTitle, const QString& verticalTitle)
{
    m_points = std::move(points);
    m_chart->removeAllSeries();
    for (QAbstractAxis* old : m_chart->axes()) {
        m_chart->removeAxis(old);
        delete old;
    }
    if (m_points.empty())
        return;
    const auto [least, most] = std::ranges::minmax(m_points, {}, [](const Point& point) { return point.value.x(); });
    auto* vertical = new QValueAxis;
    vertical->setRange(0, 100);
    vertical->setLabelFormat("%g");
    QAbstractAxis* horizontal = axisOver(least.value.x(), most.value.x());
    for (QAbstractAxis* axis : std::initializer_list<QAbstractAxis*>{horizontal, vertical}) {
        m_chart->addAxis(axis, axis == vertical ? Qt::AlignLeft : Qt::AlignBottom);
        axis->setTitleText((axis == vertical ? verticalTitle : horizontalTitle).toHtmlEscaped());
        axis->setTitleFont(font());
        axis->setTitleBrush(colorOf(Tone::Muted, palette()));
        axis->setLabelsColor(colorOf(Tone::Muted, palette()));
        axis->setGridLineColor(palette().color(QPalette::Window));
        axis->setLineVisible(false);
    }
    for (const bool isSelected : {false, true}) {
        auto* series = new QScatterSeries;
        QColor color = colorOf(isSelected ? Tone::Caution : Tone::Accent, palette());
        color.setAlphaF(isSelected ? 1 : 0.5F);
        series->setColor(color);
        series->setPen(QPen(Qt::transparent, 0));
        series->setMarkerSize(isSelected ? 12 : 8);
        for (const Point& point : m_points) {
            if (point.isSelected == isSelected)
                series->append(point.value);
        }
        m_chart->addSeries(series);
        series->attachAxis(horizontal);
        series->attachAxis(vertical);
    }
}

QPoint ScatterChart::placeOf(int point) const
{
    return mapFromScene(m_chart->mapToPosition(m_points[point].value));
}

int ScatterChart::pointNear(const QPoint& place) const
{
    int nearest = -1;
    int shortest = reach;
    for (int point = 0; point < int(m_points.size()); ++point) {
        if (const int distance = (placeOf(point) - place).manhattanLength(); distance < shortest) {
            nearest = point;
            shortest = distance;
        }
    }
    return nearest;
}

void ScatterChart::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    m_chart->setGeometry(viewport()->rect());
}

void ScatterChart::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->pos();
}

void ScatterChart::mouseMoveEvent(QMouseEvent* event)
{
    m_box->setGeometry(QRect(m_pressed, event->pos()).normalized());
    m_box->setVisible(event->buttons().testFlag(Qt::LeftButton));
    const int point = pointNear(event->pos());
    setToolTip(point < 0 ? QString() : plainToolTip(m_points[point].name));
}

void ScatterChart::mouseReleaseEvent(QMouseEvent* event)
{
    m_box->hide();
    const QRect box = QRect(m_pressed, event->pos()).normalized();
    const int clicked = box.width() + box.height() < reach ? pointNear(event->pos()) : -1;
    std::vector<int> points;
    for (int point = 0; point < int(m_points.size()); ++point) {
        if (clicked < 0 ? box.contains(placeOf(point)) : point == clicked)
            points.push_back(point);
    }
    if (!points.empty())
        emit picked(points);
}

} // namespace axiomat
