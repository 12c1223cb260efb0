#include "widgets/concepts/sharechart.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace axiomat {

ShareChart::ShareChart(QWidget* parent) : QWidget(parent)
{
    setObjectName("shareChart");
    setAccessibleName(tr("What sets the members apart"));
}

void ShareChart::setRows(std::vector<Row> rows)
{
    m_rows = std::move(rows);
    QStringList lines;
    for (const Row& row : m_rows)
        lines << tr("%1: %2 of the members, %3 of the others")
                     .arg(row.trait, percentText(row.members), percentText(row.others));
    setAccessibleDescription(lines.join('\n'));
    setToolTip(lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')));
    setMinimumHeight(int(m_rows.size() + 1) * rowHeight());
    update();
}

void ShareChart::paintEvent(QPaintEvent*)
{
    if (m_rows.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ofMembers = colorOf(Tone::Accent, palette());
    const QColor ofOthers = colorOf(Tone::Muted, palette());
    const int figure = fontMetrics().horizontalAdvance(percentText(1)) + 8;
    const int barLeft = width() * 56 / 100;
    const int barWidth = width() - barLeft - 2 * figure;
    const auto write = [&](const QString& text, const QColor& color, int left, int right, int top, Qt::Alignment side) {
        painter.setPen(color);
        painter.drawText(QRect(left, top, right - left, rowHeight()), int(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                         fontMetrics().elidedText(text, Qt::ElideMiddle, right - left));
    };
    const auto bar = [&](double share, const QColor& color, int top) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(palette().color(QPalette::Base), ofOthers, 0.15F));
        painter.drawRoundedRect(QRectF(barLeft, top, barWidth, 5), 2, 2);
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(barLeft, top, barWidth * share, 5), 2, 2);
    };

    const int legend = width() - fontMetrics().horizontalAdvance(tr("others")) - 10;
    write(tr("What sets them apart"), ofOthers, 0, legend - fontMetrics().horizontalAdvance(tr("members")), 0,
          Qt::AlignLeft);
    write(tr("members"), ofMembers, 0, legend, 0, Qt::AlignRight);
    write(tr("others"), ofOthers, legend, width(), 0, Qt::AlignRight);
    int top = rowHeight();
    for (const Row& row : m_rows) {
        write(row.trait, palette().color(QPalette::Text), 0, barLeft - 6, top, Qt::AlignLeft);
        bar(row.members, ofMembers, top + rowHeight() / 2 - 6);
        bar(row.others, ofOthers, top + rowHeight() / 2 + 1);
        write(percentText(row.members), ofMembers, barLeft + barWidth, width() - figure, top, Qt::AlignRight);
        write(percentText(row.others), ofOthers, width() - figure, width(), top, Qt::AlignRight);
        top += rowHeight();
    }
}

} // namespace axiomat
