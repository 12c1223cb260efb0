#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace axiomat {

/// Lays a page out as one column of readable width, a little above the middle, and gives that column.
inline QVBoxLayout* centeredColumn(QWidget* page)
{
    auto* column = new QWidget;
    column->setFixedWidth(42 * page->fontMetrics().height());
    auto* layout = new QVBoxLayout(page);
    layout->addStretch(2);
    layout->addWidget(column, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    return new QVBoxLayout(column);
}

} // namespace axiomat
