#include "widgets/graph/graphcanvas.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/graph/drawingpainter.h"
#include "widgets/graph/highlights.h"
#include "widgets/graph/navigation.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace axiomat {
namespace {

constexpr double margin = 14;
constexpr double maxScale = 4;
constexpr double maxFittingScale = 1.3;
constexpr double legibleScale = 0.55;
constexpr double readingScale = 0.9;
constexpr double panStep = 80;
constexpr double badgeWidth = 36;

} // namespace

GraphCanvas::GraphCanvas(QWidget* parent) : QWidget(parent)
{
    setObjectName("graphCanvas");
    setAccessibleName(tr("Graph of the classes"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
}

void GraphCanvas::setFigure(GraphLayoutPtr layout)
{
    const GraphLayoutPtr old = std::exchange(m_layout, std::move(layout));
    const Choice before = std::exchange(m_choice, {});
    redraw();
    if (!old || !m_layout) {
        emit choiceChanged();
        return fitLegibly();
    }
    const auto boxNow = [&](int box) { return m_layout->boxOf(old->network->nodes[old->boxes[box].node].iri); };
    if (before.link >= 0)
        m_choice.link = counterpartOf(*m_layout, *old->network, before.link);
    if (before.box >= 0)
        m_choice.box = boxNow(before.box);
    // A class that lost its link may have moved far away, and then its parent is the better hold.
    int anchor =
        before.link >= 0 && m_choice.link < 0 ? old->boxOfNode.value(old->network->links[before.link].to) : before.box;
    if (anchor >= 0)
        anchor = old->boxOfNode.value(old->boxes[anchor].node);
    if (anchor < 0 || boxNow(anchor) < 0) {
        const QPointF middle = toScreen().inverted().map(QRectF(rect()).center());
        const auto distance = [&](int box) { return (old->boxes[box].rect.center() - middle).manhattanLength(); };
        anchor = -1;
        for (int box = 0; box < old->boxOfNode.size(); ++box) {
            if (boxNow(box) >= 0 && (anchor < 0 || distance(box) < distance(anchor)))
                anchor = box;
        }
    }
    if (anchor >= 0 && m_choice.box < 0 && before.box >= 0)
        m_choice.box = boxNow(anchor);
    if (anchor < 0)
        fitLegibly();
    else if (m_layout->bounds != old->bounds)
        pan((old->boxes[anchor].rect.topLeft() - m_layout->boxes[boxNow(anchor)].rect.topLeft()) * m_scale);
    // Holding on to a child that has become the parent would push the rest of the figure off the screen.
    if (m_choice.link >= 0 && m_choice.box >= 0) {
        const auto& link = m_layout->network->links[m_choice.link];
        if (m_layout->network->nodes[link.to].iri == old->network->nodes[old->network->links[before.link].from].iri)
            bringIntoSight(rectOf(m_choice.box) | rectOf(m_layout->boxOfNode.value(link.from)));
    }
    emit choiceChanged();
}

DrawingStyle GraphCanvas::drawingStyle() const
{
    return {m_threshold, isDark(palette())};
}

void GraphCanvas::redraw()
{
    m_drawing = m_layout ? drawingOf(*m_layout, drawingStyle()) : Drawing();
    update();
}

void GraphCanvas::setThreshold(int percent)
{
    m_threshold = percent;
    redraw();
}

void GraphCanvas::setSought(const QString& text)
{
    m_sought = text;
    update();
}

void GraphCanvas::setMarksProposals(bool marks)
{
    m_marksProposals = marks;
    update();
}

void GraphCanvas::choose(Choice choice)
{
    if (choice.box >= 0 && choice.link < 0) {
        const std::vector<int> links = linksAt(*m_layout, choice.box, m_threshold);
        choice.link = links.empty() ? -1 : links.front();
    }
    m_choice = choice;
    if (choice.box >= 0)
        setAccessibleDescription(m_layout->boxes[choice.box].lines.join(' '));
    update();
    emit choiceChanged();
}

void GraphCanvas::pick(Choice choice)
{
    // The evidence may take some of the width now, which must not rescale what was just clicked.
    m_isFitted = m_isFitted && choice.box < 0;
    choose(choice);
    emit picked();
}

void GraphCanvas::chooseNextLink()
{
    if (m_choice.box < 0)
        return;
    const std::vector<int> links = linksAt(*m_layout, m_choice.box, m_threshold);
    if (!links.empty())
        pick({m_choice.box, links[(std::ranges::find(links, m_choice.link) - links.begin() + 1) % links.size()]});
}

QRectF GraphCanvas::rectOf(int box) const
{
    return toScreen().mapRect(m_layout->boxes[box].rect);
}

void GraphCanvas::showChoice()
{
    if (m_choice.box < 0)
        return;
    if (m_scale < legibleScale)
        zoomAt(rectOf(m_choice.box).center(), readingScale / m_scale);
    QRectF ends = rectOf(m_choice.box);
    if (m_choice.link >= 0)
        ends |= rectOf(m_layout->boxOfNode.value(m_layout->network->links[m_choice.link].to));
    // A parent that is too far away to be seen too is no reason to move.
    const bool fits = ends.width() < width() - 2 * margin && ends.height() < height() - 2 * margin;
    if (!QRectF(rect()).contains(fits ? ends : rectOf(m_choice.box)))
        bringIntoSight(ends);
}

void GraphCanvas::showChildren()
{
    if (m_choice.box < 0)
        return;
    QRectF family = rectOf(m_choice.box);
    for (const GraphLayout::Route& route : m_layout->routes) {
        if (route.to == m_choice.box && !route.isArc)
            family |= route.link < 0 ? toScreen().mapRect(m_layout->packs[route.from].rect) : rectOf(route.from);
    }
    bringIntoSight(family);
}

/// Pans as little as it takes to use the screen for the figure, then for `wanted`, and above all for the current box.
void GraphCanvas::bringIntoSight(const QRectF& wanted)
{
    // What is larger than the screen is made to cover it.
    const auto shift = [](double low, double high, double size) {
        const auto [least, most] = std::minmax({margin - low, size - margin - high});
        return std::clamp(0.0, least, most);
    };
    QPointF moved;
    for (QRectF area : {toScreen().mapRect(m_drawing.bounds), wanted, rectOf(m_choice.box)}) {
        area.translate(moved);
        moved += {shift(area.left(), area.right(), width()), shift(area.top(), area.bottom(), height())};
    }
    pan(moved);
}

double GraphCanvas::fittingScale() const
{
    const QSizeF size = m_drawing.bounds.size().expandedTo({1, 1});
    return std::min({(width() - 2 * margin) / size.width(), (height() - 2 * margin) / size.height(), maxFittingScale});
}

/// In the middle; a figure that is too large starts with its root in sight.
void GraphCanvas::place(double scale)
{
    if (!m_layout)
        return;
    m_scale = scale;
    m_isFitted = scale == fittingScale();
    m_offset = QRectF(rect()).center() - m_drawing.bounds.center() * scale;
    m_offset.setX(std::max(m_offset.x(), margin - m_drawing.bounds.left() * scale));
    if (m_drawing.bounds.height() * scale > height()) {
        // The root is as near to the middle as it gets without leaving part of the view empty.
        m_offset.setY(std::clamp(height() / 2.0 - m_layout->boxes.front().rect.center().y() * scale,
                                 height() - margin - m_drawing.bounds.bottom() * scale,
                                 margin - m_drawing.bounds.top() * scale));
    }
    update();
}

void GraphCanvas::fit()
{
    place(fittingScale());
}

void GraphCanvas::fitLegibly()
{
    place(fittingScale() >= legibleScale ? fittingScale() : readingScale);
}

void GraphCanvas::zoom(double factor)
{
    const bool isInSight = m_choice.box >= 0 && rectOf(m_choice.box).intersects(rect());
    zoomAt((isInSight ? rectOf(m_choice.box) : QRectF(rect())).center(), factor);
}

void GraphCanvas::zoomAt(QPointF point, double factor)
{
    const double before =
        std::exchange(m_scale, std::clamp(m_scale * factor, std::min(fittingScale(), legibleScale) / 2, maxScale));
    pan((point - m_offset) * (1 - m_scale / before));
}

void GraphCanvas::pan(QPointF distance)
{
    // Some of the figure always stays in sight.
    const QRectF now = toScreen().mapRect(m_drawing.bounds);
    m_offset += QPointF(std::clamp(distance.x(), panStep - now.right(), width() - panStep - now.left()),
                        std::clamp(distance.y(), margin - now.bottom(), height() - margin - now.top()));
    m_isFitted = false;
    update();
}

GraphCanvas::Choice GraphCanvas::choiceAt(QPointF point) const
{
    if (!m_layout)
        return {};
    point = toScreen().inverted().map(point);
    for (int box = 0; box < std::ssize(m_layout->boxes); ++box) {
        if (m_layout->boxes[box].rect.contains(point))
            return {box};
    }
    for (const double reach : {3, 10}) {
        QPainterPathStroker stroker;
        stroker.setWidth(reach / m_scale);
        for (const Drawing::Stroke& stroke : m_drawing.strokes) {
            const GraphLayout::Route& route = m_layout->routes[stroke.route];
            if (stroker.createStroke(pathOf(stroke.points)).contains(point))
                return {route.link < 0 ? m_layout->packs[route.from].members.front() : route.from, route.link};
        }
    }
    return {};
}

bool GraphCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Choice under = choiceAt(help->pos());
    QStringList lines;
    if (under.box >= 0) {
        for (const int index : under.link >= 0 ? std::vector{under.link} : m_layout->boxes[under.box].up) {
            const ClassNetwork::Link& link = m_layout->network->links[index];
            lines << m_layout->network->sentenceOf(link) +
                         (link.proposal ? "  " + percentText(link.proposal->confidence) : QString());
        }
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')), this);
    return true;
}

void GraphCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_layout)
        return;
    painter.setTransform(toScreen());
    paintDrawing(painter, m_drawing, toScreen().inverted().mapRect(QRectF(rect())));
    paintHighlights(painter, *m_layout, {m_choice.box, m_choice.link, m_marksProposals, m_threshold, m_sought},
                    palette());
}

void GraphCanvas::resizeEvent(QResizeEvent* event)
{
    const bool wasInSight = m_choice.box >= 0 && QRectF({}, event->oldSize()).contains(rectOf(m_choice.box));
    if (m_isFitted && (m_choice.box < 0 || fittingScale() >= legibleScale))
        fit();
    else if (wasInSight && event->size().width() < event->oldSize().width())
        bringIntoSight(rectOf(m_choice.box));
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->position();
    m_isDragging = false;
    if (const Choice under = choiceAt(event->position()); event->button() == Qt::RightButton && under.box >= 0)
        pick(under);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    m_isDragging |= (event->position() - m_lastPointer).manhattanLength() >= QApplication::startDragDistance();
    if (m_isDragging && (event->buttons() & (Qt::LeftButton | Qt::MiddleButton))) {
        setCursor(Qt::ClosedHandCursor);
        pan(event->position() - std::exchange(m_lastPointer, event->position()));
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (m_isDragging || event->button() != Qt::LeftButton)
        return;
    const Choice under = choiceAt(event->position());
    const GraphLayout::Box* box = under.box >= 0 && under.link < 0 ? &m_layout->boxes[under.box] : nullptr;
    m_hasJustToggled =
        box && (box->isFold ||
                (!box->badge.isEmpty() && event->position().x() > rectOf(under.box).right() - badgeWidth * m_scale));
    pick(under);
    if (m_hasJustToggled)
        emit toggled();
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    // The first click has chosen the box, which may have moved since. The release must not choose another.
    m_isDragging = true;
    if (event->button() == Qt::LeftButton && m_choice.box >= 0 && !m_hasJustToggled)
        emit toggled();
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    else
        pan(QPointF(event->modifiers() & Qt::ShiftModifier ? event->angleDelta().transposed() : event->angleDelta()) /
            2);
}

void GraphCanvas::step(QPoint direction)
{
    if (m_choice.box >= 0 && direction.x() > 0 && !m_layout->boxes[m_choice.box].badge.isEmpty() &&
        neighbourOf(*m_layout, m_choice.box, direction) < 0)
        emit toggled();
    else if (const int next = m_choice.box < 0 ? 0 : neighbourOf(*m_layout, m_choice.box, direction); next >= 0)
        pick({next});
    showChoice();
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (direction.isNull() || !m_layout)
        event->ignore();
    else if (event->modifiers() & Qt::ShiftModifier)
        pan(-QPointF(direction) * panStep);
    else
        step(direction);
}

} // namespace axiomat
