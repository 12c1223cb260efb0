#include "widgets/review/keybutton.h"

#include "widgets/theme/icons.h"

#include <QPainter>

namespace axiomat {
namespace {

constexpr int gap = 7;

} // namespace

KeyButton::KeyButton(const QString& name, const QString& text, Qt::Key key, Tone tone, QWidget* parent)
    : QAbstractButton(parent), m_key(key), m_cap(QKeySequence(key).toString(QKeySequence::NativeText)), m_tone(tone)
{
    setObjectName(name);
    setText(text);
    setAccessibleDescription(tr("Key %1").arg(m_cap));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

int KeyButton::capWidth() const
{
    return std::max(fontMetrics().height(), fontMetrics().horizontalAdvance(m_cap) + 4);
}

QSize KeyButton::minimumSizeHint() const
{
    const int line = fontMetrics().height();
    return {fontMetrics().horizontalAdvance(text()) + capWidth() + 3 * gap, line + 18};
}

QSize KeyButton::sizeHint() const
{
    return minimumSizeHint() + QSize(fontMetrics().height() + 2 * gap, 0);
}

void KeyButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    const QColor base = palette().base().color();
    const QColor color = colorOf(m_tone, palette());
    painter.setPen(QPen(blend(base, color, hasFocus() ? 1 : 0.45F), hasFocus() ? 2 : 1));
    painter.setBrush(blend(base, color, isDown() ? 0.3F : underMouse() ? 0.18F : 0.09F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const int line = fontMetrics().height();
    const int textWidth = fontMetrics().horizontalAdvance(text());
    const int iconWidth = width() < sizeHint().width() ? 0 : line + gap;
    QRect box((width() - iconWidth - textWidth - gap - capWidth()) / 2, (height() - line) / 2, line, line);
    if (iconWidth > 0)
        axiomat::icon(objectName(), m_tone).paint(&painter, box);
    box.translate(iconWidth, 0);
    painter.setPen(palette().text().color());
    painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, text());

    box.translate(textWidth + gap, 0);
    box.setWidth(capWidth());
    painter.setPen(blend(base, color, 0.45F));
    painter.setBrush(base);
    painter.drawRoundedRect(QRectF(box).adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    QFont keyFont = font();
    keyFont.setPointSizeF(keyFont.pointSizeF() * 0.85);
    keyFont.setBold(true);
    painter.setFont(keyFont);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, m_cap);
}

} // namespace axiomat
