#include "widgets/review/slicechip.h"

#include "widgets/theme/icons.h"

#include <QPainter>

namespace axiomat {
namespace {

constexpr int padding = 11;
constexpr int crossSize = 16;

} // namespace

SliceChip::SliceChip(const QString& objectName, QWidget* parent) : QAbstractButton(parent)
{
    setObjectName(objectName);
    setToolTip(tr("Clear this filter (Escape)"));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    hide();
    connect(this, &QAbstractButton::clicked, this, &SliceChip::clear);
}

void SliceChip::setSlice(const Slice& slice)
{
    if (slice == m_slice)
        return;
    m_slice = slice;
    setText(slice.text());
    setAccessibleName(tr("Clear the filter %1").arg(text()));
    // An ampersand in a learner's name must not become a key.
    setShortcut({});
    emit changed();
    setVisible(slice != Slice());
}

bool SliceChip::clear()
{
    const bool wasSet = m_slice != Slice();
    setSlice({});
    return wasSet;
}

QSize SliceChip::sizeHint() const
{
    return minimumSizeHint() + QSize(fontMetrics().horizontalAdvance(text()) + 2, 0);
}

QSize SliceChip::minimumSizeHint() const
{
    return {2 * padding + crossSize, fontMetrics().height() + 10};
}

void SliceChip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = colorOf(Tone::Accent, palette());
    painter.setPen(QPen(accent, hasFocus() ? 2 : 1));
    painter.setBrush(blend(palette().base().color(), accent, underMouse() ? 0.24F : 0.12F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), height() / 2.0 - 1, height() / 2.0 - 1);
    const QRect room = rect().adjusted(padding, 0, -padding - crossSize, 0);
    painter.setPen(palette().text().color());
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideMiddle, room.width()));
    axiomat::icon("close").paint(&painter, room.right() + 4, (height() - crossSize) / 2, crossSize, crossSize);
}

} // namespace axiomat
