#include "widgets/theme/flatshapes.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <algorithm>

namespace axiomat::flat {
namespace {

constexpr double cornerRadius = 4;
constexpr float ruleOpacity = 0.14F;

bool is(const QStyleOption& option, QStyle::StateFlag state)
{
    return option.state.testFlag(state);
}

QColor accentOf(const QStyleOption& option)
{
    return colorOf(Tone::Accent, option.palette);
}

QColor outlineOf(const QStyleOption& option, float opacity)
{
    if (is(option, QStyle::State_HasFocus))
        return accentOf(option);
    return ink(option, is(option, QStyle::State_Enabled) ? opacity : opacity / 2);
}

void drawBox(QPainter& painter, const QRectF& place, double radius, const QBrush& fill, const QColor& outline)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, const QPolygonF& points, const QPointF& origin, const QColor& color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(origin));
    painter.restore();
}

} // namespace

QColor ink(const QStyleOption& option, float opacity)
{
    QColor color = option.palette.color(QPalette::Active, QPalette::Text);
    color.setAlphaF(opacity);
    return color;
}

void drawRule(QPainter& painter, const QStyleOption& option, Qt::Edge edge)
{
    const QRect& box = option.rect;
    painter.fillRect(box.left(), edge == Qt::TopEdge ? box.top() : box.bottom(), box.width(), 1,
                     ink(option, ruleOpacity));
}

void drawFrame(QPainter& painter, const QStyleOption& option)
{
    const bool isMarked = is(option, QStyle::State_HasFocus) && is(option, QStyle::State_KeyboardFocusChange);
    drawBox(painter, option.rect, 0, Qt::NoBrush, isMarked ? accentOf(option) : ink(option, ruleOpacity));
}

void drawButton(QPainter& painter, const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool isEnabled = is(option, QStyle::State_Enabled);
    const bool isOn = is(option, QStyle::State_On);
    QColor fill = option.palette.color(QPalette::Button);
    QColor outline = outlineOf(option, 0.2F);
    if (isEnabled && (isDefault || isOn)) {
        fill = blend(fill, option.palette.color(QPalette::Highlight), isDark(option.palette) ? 0.5F : 0.16F);
        outline = is(option, QStyle::State_HasFocus) ? outline : blend(fill, accentOf(option), 0.45F);
    }
    if (isEnabled && (is(option, QStyle::State_Sunken) || is(option, QStyle::State_MouseOver)))
        fill = blend(fill, ink(option, 1), is(option, QStyle::State_Sunken) && !isOn ? 0.14F : 0.06F);
    drawBox(painter, option.rect, cornerRadius, fill, outline);
}

void drawField(QPainter& painter, const QStyleOption& option)
{
    drawBox(painter, option.rect, cornerRadius, option.palette.base(), outlineOf(option, 0.2F));
}

void drawChoice(QPainter& painter, const QStyleOption& option, bool isRound)
{
    const bool isPartial = is(option, QStyle::State_NoChange);
    const bool isSet = isPartial || is(option, QStyle::State_On);
    const QColor set =
        is(option, QStyle::State_Enabled) ? option.palette.color(QPalette::Highlight) : ink(option, 0.3F);
    const QRectF box(option.rect);
    drawBox(painter, box, isRound ? box.height() / 2 : 3, isSet ? QBrush(set) : option.palette.base(),
            outlineOf(option, isSet ? 0.2F : 0.5F));
    if (!isSet)
        return;
    const QColor mark = option.palette.color(QPalette::HighlightedText);
    if (isRound)
        drawPill(painter, box.adjusted(4, 4, -4, -4), mark);
    else
        drawStroke(painter,
                   isPartial ? QList<QPointF>{{-3, 0}, {3, 0}} : QList<QPointF>{{-3.4, 0.2}, {-1, 2.6}, {3.4, -2.6}},
                   box.center(), mark);
}

void drawTab(QPainter& painter, const QStyleOptionTab& tab)
{
    const QRect& box = tab.rect;
    if (is(tab, QStyle::State_MouseOver))
        painter.fillRect(box, ink(tab, 0.06F));
    if (is(tab, QStyle::State_Selected))
        painter.fillRect(box.left(), tab.shape == QTabBar::RoundedSouth ? box.top() : box.bottom() - 1, box.width(), 2,
                         accentOf(tab));
}

void drawChevron(QPainter& painter, const QRectF& place, Qt::ArrowType direction, const QColor& color)
{
    const double tip = direction == Qt::UpArrow || direction == Qt::LeftArrow ? -1.6 : 1.6;
    const bool isUpright = direction == Qt::UpArrow || direction == Qt::DownArrow;
    drawStroke(painter,
               isUpright ? QList<QPointF>{{-3.2, -tip}, {0, tip}, {3.2, -tip}}
                         : QList<QPointF>{{-tip, -3.2}, {tip, 0}, {-tip, 3.2}},
               place.center(), color);
}

void drawPill(QPainter& painter, const QRectF& place, const QColor& color)
{
    drawBox(painter, place.adjusted(-0.5, -0.5, 0.5, 0.5), std::min(place.width(), place.height()) / 2, color,
            Qt::transparent);
}

} // namespace axiomat::flat
