#include "widgets/review/labels.h"

#include "widgets/text/richtext.h"

namespace axiomat {

QLabel* wrappingLabel(const QString& objectName, Qt::TextFormat format, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setObjectName(objectName);
    label->setTextFormat(format);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    return label;
}

void emphasise(QWidget& widget, double factor)
{
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(QFont::DemiBold);
    widget.setFont(font);
}

QString tonedHtml(const QString& text, Tone tone, const QPalette& palette)
{
    return coloredHtml(text, colorOf(tone, palette));
}

} // namespace axiomat
