#include "widgets/graph/graphlegend.h"

#include "widgets/graph/drawingpainter.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace axiomat {

GraphLegend::GraphLegend(QWidget* parent) : QWidget(parent)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void GraphLegend::explain(GraphLayoutPtr layout)
{
    m_layout = std::move(layout);
    resizeEvent(nullptr);
    update();
}

Drawing GraphLegend::drawing() const
{
    return m_layout ? legendOf(*m_layout, {.isDark = isDark(palette())}, {10, 4}, width() - 10) : Drawing();
}

void GraphLegend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, palette().mid());
    paintDrawing(painter, drawing(), rect());
}

void GraphLegend::resizeEvent(QResizeEvent*)
{
    setFixedHeight(std::max(int(drawing().bounds.height()), 22) + 7);
}

} // namespace axiomat
