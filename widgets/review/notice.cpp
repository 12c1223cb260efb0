#include "widgets/review/notice.h"

#include <QPainter>

namespace axiomat {

Notice::Notice(Tone tone, const QString& objectName, QWidget* parent) : QLabel(parent), m_tone(tone)
{
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::NoFocus);
    setWordWrap(true);
    setContentsMargins(11, 6, 8, 6);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hide();
}

void Notice::setMessage(const QString& message)
{
    setText(message);
    setVisible(!message.isEmpty());
}

void Notice::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    QColor color = colorOf(m_tone, palette());
    painter.fillRect(0, 0, 3, height(), color);
    color.setAlpha(28);
    painter.fillRect(rect(), color);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace axiomat
