#include "widgets/help/readingorder.h"

#include <QWidget>
#include <algorithm>
#include <utility>

namespace axiomat {
namespace {

/// In rows from the top, each from the left.
QWidgetList shownChildrenOf(const QWidget& parent)
{
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isWindow() || child->isHidden(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto first = children.begin(); first != children.end();) {
        const int middle = (*first)->geometry().center().y();
        const auto end =
            std::find_if(first + 1, children.end(), [&](const QWidget* child) { return child->y() > middle; });
        std::ranges::stable_sort(std::exchange(first, end), end, {}, &QWidget::x);
    }
    return children;
}

void collect(const QWidget& parent, QWidgetList& widgets)
{
    for (QWidget* child : shownChildrenOf(parent)) {
        widgets << child;
        collect(*child, widgets);
    }
}

} // namespace

bool moveFocusInReadingOrder(QWidget& window, bool forward)
{
    QWidgetList widgets;
    collect(window, widgets);
    if (!forward)
        std::reverse(widgets.begin(), widgets.end());
    std::rotate(widgets.begin(), widgets.begin() + widgets.indexOf(window.focusWidget()) + 1, widgets.end());
    const auto next = std::ranges::find_if(widgets, [](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) && widget->isEnabled() && !widget->focusProxy();
    });
    if (next == widgets.end())
        return false;
    (*next)->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace axiomat
