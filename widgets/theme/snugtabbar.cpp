#include "widgets/theme/snugtabbar.h"

#include <QPainter>
#include <QStyleOptionTab>
#include <algorithm>

namespace axiomat {
namespace {

constexpr int leastAir = 10;

} // namespace

SnugTabBar::SnugTabBar(QWidget* parent) : QTabBar(parent)
{
    setUsesScrollButtons(false);
}

QSize SnugTabBar::tabSizeHint(int index) const
{
    int titles = 0;
    for (int tab = 0; tab < count(); ++tab)
        titles += fontMetrics().horizontalAdvance(tabText(tab));
    const int air = std::max(leastAir, (parentWidget()->width() - titles) / count());
    const QSize roomy = QTabBar::tabSizeHint(index);
    return {std::min(roomy.width(), fontMetrics().horizontalAdvance(tabText(index)) + air), roomy.height()};
}

QSize SnugTabBar::minimumTabSizeHint(int index) const
{
    return {3 * leastAir, QTabBar::tabSizeHint(index).height()};
}

// The style would cut a title off at its own wide margins, so paintEvent() draws it.
void SnugTabBar::initStyleOption(QStyleOptionTab* option, int index) const
{
    QTabBar::initStyleOption(option, index);
    option->text.clear();
}

void SnugTabBar::paintEvent(QPaintEvent* event)
{
    QTabBar::paintEvent(event);
    QPainter painter(this);
    for (int tab = 0; tab < count(); ++tab) {
        const QRect room = tabRect(tab);
        painter.setPen(palette().color(tab == currentIndex() ? QPalette::WindowText : QPalette::PlaceholderText));
        painter.drawText(room, Qt::AlignCenter,
                         fontMetrics().elidedText(tabText(tab), Qt::ElideMiddle, room.width() - leastAir / 2));
    }
}

} // namespace axiomat
