#pragma once

#include <QStyleOption>

/// The parts that FlatStyle draws its controls from.
namespace axiomat::flat {

/// The text colour at this opacity, which suits any background.
QColor ink(const QStyleOption& option, float opacity);

void drawRule(QPainter& painter, const QStyleOption& option, Qt::Edge edge);
void drawFrame(QPainter& painter, const QStyleOption& option);
void drawButton(QPainter& painter, const QStyleOption& option);
void drawField(QPainter& painter, const QStyleOption& option);
void drawChoice(QPainter& painter, const QStyleOption& option, bool isRound);
void drawTab(QPainter& painter, const QStyleOptionTab& tab);
void drawChevron(QPainter& painter, const QRectF& place, Qt::ArrowType direction, const QColor& color);
void drawPill(QPainter& painter, const QRectF& place, const QColor& color);

} // namespace axiomat::flat
