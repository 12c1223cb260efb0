#pragma once

#include "widgets/theme/theme.h"

#include <QAbstractButton>

namespace axiomat {

/// A tinted button that shows the key which does the same. A click leaves the focus where it is.
class KeyButton : public QAbstractButton {
    Q_OBJECT

public:
    /// `name` is that of both the icon and the object.
    KeyButton(const QString& name, const QString& text, Qt::Key key, Tone tone, QWidget* parent = nullptr);

    Qt::Key key() const { return m_key; }

    QSize sizeHint() const override;
    /// Without the icon.
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int capWidth() const;

    Qt::Key m_key;
    QString m_cap;
    Tone m_tone;
};

} // namespace axiomat
