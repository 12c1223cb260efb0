#include "widgets/charts/bardelegate.h"

#include "model/base/tr.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QPainter>

namespace axiomat {

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QVariant fraction = index.data(fractionRole);
    if (!fraction.isValid()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    cell.displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);

    const int textWidth = cell.fontMetrics.horizontalAdvance(percentText(1)) + 8;
    const qreal thickness = 6;
    QRectF bar(cell.rect.left() + 6, QRectF(cell.rect).center().y() - thickness / 2,
               std::max(0, cell.rect.width() - textWidth - 6), thickness);
    const QColor fill = cell.state.testFlag(QStyle::State_Selected) ? cell.palette.highlightedText().color()
                                                                    : colorOf(Tone::Accent, cell.palette);
    QColor track = fill;
    track.setAlpha(50);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(track);
    painter->drawRoundedRect(bar, thickness / 2, thickness / 2);
    bar.setWidth(bar.width() * std::clamp(fraction.toDouble(), 0.0, 1.0));
    painter->setBrush(fill);
    painter->drawRoundedRect(bar, thickness / 2, thickness / 2);
    painter->restore();
}

QString percentText(double fraction)
{
    return Tr::tr("%1%").arg(shownPercent(fraction));
}

} // namespace axiomat
