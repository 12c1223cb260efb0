#include "widgets/hierarchy/deeptreeview.h"

#include <QHeaderView>
#include <QScrollBar>
#include <algorithm>

namespace axiomat {

DeepTreeView::DeepTreeView(QWidget* parent) : QTreeView(parent)
{
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    // Only the rows in view are measured.
    header()->setResizeContentsPrecision(0);
    connect(this, &QTreeView::expanded, this, &DeepTreeView::fitColumn, Qt::QueuedConnection);
    connect(this, &QTreeView::collapsed, this, &DeepTreeView::fitColumn, Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &DeepTreeView::fitColumn, Qt::QueuedConnection);
}

void DeepTreeView::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    if (!index.isValid())
        return;
    QScrollBar* sideways = horizontalScrollBar();
    const int before = sideways->value();
    QTreeView::scrollTo(index, hint);
    fitColumn();
    updateGeometries();
    const int start = visualRect(index).left() + sideways->value();
    const int showingEnd = start + sizeHintForIndex(index).width() - viewport()->width();
    sideways->setValue(std::min(std::max(before, showingEnd), start - 2 * indentation()));
}

void DeepTreeView::fitColumn()
{
    resizeColumnToContents(0);
}

} // namespace axiomat
