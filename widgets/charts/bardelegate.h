#pragma once

#include "model/base/percent.h"

#include <QStyledItemDelegate>

namespace axiomat {

/// Draws a cell as a slim bar with its text at the right. Cells without a fraction are drawn as usual.
class BarDelegate : public QStyledItemDelegate {
public:
    /// A double from 0 to 1.
    static constexpr int fractionRole = Qt::UserRole + 100;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// "87%"
QString percentText(double fraction);

} // namespace axiomat
