#include "widgets/annotate/controls.h"

#include "widgets/review/labels.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>

namespace axiomat {

QPushButton* addButton(QBoxLayout& row, const QString& objectName, const QString& caption)
{
    auto* button = new QPushButton(caption);
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    row.addWidget(button);
    return button;
}

QSpinBox* numberField(const QString& objectName, int least, int most, int value)
{
    auto* field = new QSpinBox;
    field->setObjectName(objectName);
    field->setRange(least, most);
    field->setValue(value);
    return field;
}

QLabel* headingLabel(const QString& text)
{
    auto* label = new QLabel(text);
    emphasise(*label, 1.15);
    return label;
}

QLabel* remarkLabel(const QString& text)
{
    QLabel* label = wrappingLabel("remark", Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace axiomat
