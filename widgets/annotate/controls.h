#pragma once

#include <QString>

class QBoxLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace axiomat {

/// A click on it leaves the focus, and so the answering keys, where they are.
QPushButton* addButton(QBoxLayout& row, const QString& objectName, const QString& caption);
QSpinBox* numberField(const QString& objectName, int least, int most, int value);
QLabel* headingLabel(const QString& text);
/// Muted, wrapping and plain.
QLabel* remarkLabel(const QString& text);

} // namespace axiomat
