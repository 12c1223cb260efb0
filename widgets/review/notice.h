#pragma once

#include "widgets/theme/theme.h"

#include <QLabel>

namespace axiomat {

/// A tinted strip of plain text for an inline error or remark. It is hidden while it has nothing to say.
class Notice : public QLabel {
    Q_OBJECT

public:
    Notice(Tone tone, const QString& objectName, QWidget* parent = nullptr);

    void setMessage(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

} // namespace axiomat
