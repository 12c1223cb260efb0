#include "widgets/charts/barchart.h"

#include "widgets/theme/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QKeyEvent>
#include <QStackedBarSeries>
#include <QValueAxis>
#include <algorithm>

namespace axiomat {
namespace {

constexpr double gap = 8;
constexpr double maxRowHeight = 46;
constexpr double rowThickness = 0.58;
constexpr double columnThickness = 0.8;
constexpr double leastMark = 4;

} // namespace

BarChart::BarChart(Qt::Orientation orientation, QWidget* parent)
    : QGraphicsView(parent), m_isHorizontal(orientation == Qt::Horizontal), m_chart(new QChart)
{
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_chart);
    setFrameShape(NoFrame);
    setInteractive(false);
    setMouseTracking(true);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(200, 90);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
}

void BarChart::setContent(Content content)
{
    m_content = std::move(content);
    m_chart->removeAllSeries();
    for (QAbstractAxis* axis : m_chart->axes()) {
        m_chart->removeAxis(axis);
        delete axis;
    }
    addSeries();
    fitPlot();
    const std::vector<Place> all = places();
    setFocusPolicy(all.empty() ? Qt::NoFocus : Qt::StrongFocus);
    if (!all.empty() && std::ranges::count(all, m_current) == 0)
        m_current = all.front();
    showMark(hasFocus() && m_mark && !all.empty() ? std::optional(m_current) : std::nullopt);
}

void BarChart::addSeries()
{
    QAbstractBarSeries* series =
        m_isHorizontal ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries) : new QStackedBarSeries;
    series->setBarWidth(m_isHorizontal ? rowThickness : columnThickness);
    for (qsizetype part = 0; part < m_content.colors.size(); ++part) {
        auto* set = new QBarSet({});
        for (const Bar& bar : m_content.bars)
            set->insert(m_isHorizontal ? 0 : set->count(), bar.parts[part].value);
        set->setColor(m_content.colors[part]);
        set->setPen(QPen(Qt::transparent, 0));
        series->append(set);
    }
    m_chart->addSeries(series);

    // The labels are drawn apart: an axis takes them as markup, and drops those that it finds cramped.
    auto* lanes = new QBarCategoryAxis;
    for (std::size_t bar = 0; bar < m_content.bars.size(); ++bar)
        lanes->append(QString::number(bar));
    lanes->hide();
    auto* scale = new QValueAxis;
    scale->setLabelsVisible(false);
    scale->setLineVisible(false);
    scale->setGridLinePen(QPen(blend(palette().base().color(), palette().text().color(), 0.1F), 0));
    m_chart->addAxis(lanes, m_isHorizontal ? Qt::AlignLeft : Qt::AlignBottom);
    m_chart->addAxis(scale, m_isHorizontal ? Qt::AlignBottom : Qt::AlignLeft);
    series->attachAxis(lanes);
    series->attachAxis(scale);
    scale->setRange(0, m_content.reach);
    scale->setTickCount(int(m_content.ticks.size()));
}

void BarChart::fitPlot()
{
    const QFontMetrics metrics = fontMetrics();
    int names = 0;
    int notes = 0;
    for (const Bar& bar : m_content.bars) {
        names = std::max(names, metrics.horizontalAdvance(bar.name));
        notes = std::max(notes, metrics.horizontalAdvance(bar.note));
    }
    const double line = metrics.height();
    const QRectF area = viewport()->rect();
    QRectF plot = area.adjusted(0, 0, 0, -line - gap / 2);
    if (m_isHorizontal) {
        plot.adjust(std::min<double>(names, area.width() / 3) + 1.5 * gap, 0, -std::max(notes + 1.5 * gap, 1.5 * line),
                    0);
        plot.setHeight(std::min(plot.height(), maxRowHeight * double(m_content.bars.size())));
    } else {
        plot.adjust(metrics.horizontalAdvance(m_content.ticks.value(m_content.ticks.size() - 1)) + 1.5 * gap, line + 2,
                    -1.5 * line, 0);
    }
    setSceneRect(area);
    // In this order, because only a new geometry moves the grid to the new plot area.
    m_chart->setPlotArea(plot);
    m_chart->setGeometry(area);
}

void BarChart::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fitPlot();
}

QRectF BarChart::spanOf(int bar, double from, double to) const
{
    const QRectF plot = m_chart->plotArea();
    const double lane = (m_isHorizontal ? plot.height() : plot.width()) / double(m_content.bars.size());
    const double thickness = lane * (m_isHorizontal ? rowThickness : columnThickness);
    const double offset = lane * (bar + 0.5) - thickness / 2;
    const double unit = (m_isHorizontal ? plot.width() : plot.height()) / m_content.reach;
    return m_isHorizontal ? QRectF(plot.left() + from * unit, plot.top() + offset, (to - from) * unit, thickness)
                          : QRectF(plot.left() + offset, plot.bottom() - to * unit, thickness, (to - from) * unit);
}

QRectF BarChart::rectOf(Place place) const
{
    const std::vector<Part>& parts = m_content.bars[place.bar].parts;
    double from = 0;
    for (int part = 0; part < place.part; ++part)
        from += parts[part].value;
    return spanOf(place.bar, from, from + parts[place.part].value);
}

void BarChart::drawLabels(QPainter& painter) const
{
    const QRectF plot = m_chart->plotArea();
    const QFontMetrics metrics = fontMetrics();
    const auto drawAt = [&](QPointF anchor, Qt::Alignment alignment, const QString& text) {
        painter.drawText(QRectF(anchor, QSizeF()), int(alignment) | Qt::TextDontClip, text);
    };
    painter.setPen(colorOf(Tone::Muted, palette()));
    const QStringList& below = m_isHorizontal ? m_content.ticks : m_content.edges;
    for (qsizetype i = 0; i < below.size(); ++i) {
        drawAt({plot.left() + plot.width() * double(i) / double(below.size() - 1), plot.bottom() + gap / 2},
               Qt::AlignHCenter | Qt::AlignTop, below[i]);
    }
    for (qsizetype i = 0; !m_isHorizontal && i < m_content.ticks.size(); ++i) {
        drawAt({plot.left() - gap, plot.bottom() - plot.height() * double(i) / double(m_content.ticks.size() - 1)},
               Qt::AlignRight | Qt::AlignVCenter, m_content.ticks[i]);
    }
    painter.setPen(palette().text().color());
    for (int number = 0; number < int(m_content.bars.size()); ++number) {
        const Bar& bar = m_content.bars[number];
        const QRectF last = rectOf({number, int(bar.parts.size()) - 1});
        if (m_isHorizontal) {
            drawAt({0, last.center().y()}, Qt::AlignLeft | Qt::AlignVCenter,
                   metrics.elidedText(bar.name, Qt::ElideRight, int(plot.left() - gap)));
            drawAt({double(viewport()->width()), last.center().y()}, Qt::AlignRight | Qt::AlignVCenter, bar.note);
        } else if (metrics.horizontalAdvance(bar.note) < last.width() / columnThickness) {
            // On a clear ground, so that no line strikes it through.
            QRectF ground(QPointF(), metrics.size(0, bar.note));
            ground.moveCenter({last.center().x(), last.top() - 2 - ground.height() / 2});
            painter.fillRect(ground, palette().base());
            drawAt(ground.center(), Qt::AlignCenter, bar.note);
        }
    }
}

void BarChart::drawForeground(QPainter* painter, const QRectF&)
{
    const QRectF plot = m_chart->plotArea();
    const std::vector<Place> all = places();
    painter->setFont(font());
    if (all.empty()) {
        painter->fillRect(viewport()->rect(), palette().base());
        painter->setPen(colorOf(Tone::Muted, palette()));
        painter->drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_content.placeholder);
        return;
    }
    // A seam tells neighbours apart without their colours.
    painter->setPen(QPen(palette().base(), 1));
    for (std::size_t i = 1; i < all.size(); ++i) {
        const QRectF rect = rectOf(all[i]);
        const QRectF before = rectOf(all[i - 1]);
        if (all[i].bar == all[i - 1].bar &&
            std::min({rect.width(), rect.height(), before.width(), before.height()}) > 3)
            painter->drawLine(rect.bottomLeft(), m_isHorizontal ? rect.topLeft() : rect.bottomRight());
    }
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_content.showsDiagonal) {
        painter->setPen(QPen(colorOf(Tone::Muted, palette()), 1, Qt::DashLine));
        painter->drawLine(plot.bottomLeft(), plot.topRight());
    }
    drawLabels(*painter);
    if (m_mark) {
        painter->setPen(QPen(palette().text(), 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(rectOf(*m_mark).adjusted(-1, -1, 1, 1), 2, 2);
    }
}

std::vector<BarChart::Place> BarChart::places() const
{
    std::vector<Place> found;
    for (int bar = 0; bar < int(m_content.bars.size()); ++bar) {
        for (int part = 0; part < m_content.colors.size(); ++part) {
            if (!m_content.bars[bar].parts[part].description.isEmpty())
                found.push_back({bar, part});
        }
    }
    return found;
}

std::optional<BarChart::Place> BarChart::placeAt(QPointF point) const
{
    // The nearest part, so that a sliver can be hit too.
    std::optional<Place> nearest;
    double least = leastMark;
    for (const Place place : places()) {
        const QRectF rect = rectOf(place);
        const double distance = std::max(
            {rect.left() - point.x(), point.x() - rect.right(), rect.top() - point.y(), point.y() - rect.bottom()});
        if (distance < least) {
            least = distance;
            nearest = place;
        }
    }
    return nearest;
}

void BarChart::showMark(std::optional<Place> place)
{
    m_mark = place;
    const QString description = place ? m_content.bars[place->bar].parts[place->part].description : QString();
    setAccessibleDescription(description);
    viewport()->update();
    emit pointedAt(description);
}

void BarChart::keyPressEvent(QKeyEvent* event)
{
    const std::vector<Place> all = places();
    const auto at = std::ranges::find(all, m_current);
    const int key = event->key();
    if (at == all.end() || (event->modifiers() & ~Qt::KeypadModifier)) {
        event->ignore();
        return;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        emit chosen(m_current.bar, m_current.part);
        return;
    }
    const auto goToBar = [&](auto from, auto end) {
        const auto next = std::find_if(from, end, [&](Place place) { return place.bar != m_current.bar; });
        if (next != end) {
            const Place alike{next->bar, m_current.part};
            m_current = std::ranges::count(all, alike) > 0 ? alike : *next;
        }
    };
    if (key == (m_isHorizontal ? Qt::Key_Down : Qt::Key_Right))
        goToBar(at, all.end());
    else if (key == (m_isHorizontal ? Qt::Key_Up : Qt::Key_Left))
        goToBar(std::make_reverse_iterator(at), all.rend());
    else if (key == (m_isHorizontal ? Qt::Key_Right : Qt::Key_Up))
        m_current = at + 1 != all.end() && at[1].bar == at->bar ? at[1] : *at;
    else if (key == (m_isHorizontal ? Qt::Key_Left : Qt::Key_Down))
        m_current = at != all.begin() && at[-1].bar == at->bar ? at[-1] : *at;
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        m_current = key == Qt::Key_Home ? all.front() : all.back();
    else
        event->ignore();
    if (event->isAccepted())
        showMark(m_current);
}

void BarChart::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<Place> place = placeAt(event->position());
    viewport()->setCursor(place ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (place != m_mark)
        showMark(place);
}

void BarChart::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Place> place = placeAt(event->position()); place && event->button() == Qt::LeftButton) {
        m_current = *place;
        emit chosen(place->bar, place->part);
    }
}

void BarChart::leaveEvent(QEvent*)
{
    showMark(std::nullopt);
}

void BarChart::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::MouseFocusReason && !places().empty())
        showMark(m_current);
}

void BarChart::focusOutEvent(QFocusEvent*)
{
    showMark(std::nullopt);
}

} // namespace axiomat
