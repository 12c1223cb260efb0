#pragma once

#include "model/base/error.h"
#include "widgets/theme/theme.h"

#include <QWidget>
#include <functional>

class QHBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace axiomat {

/// A strip that tells of an error or a warning without interrupting. Hidden until it has something to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Replaces what it showed. The first detail is in view, and the others are a click away.
    void tell(Tone tone, const QString& message, const std::vector<Diagnostic>& details = {});
    /// Adds a button, with that object name, to the present message.
    void offer(const QString& caption, std::function<void()> remedy, const QString& name = "remedy");
    /// Whether it shows an error or a warning.
    bool isAlarming() const { return !isHidden() && (m_tone == Tone::Negative || m_tone == Tone::Caution); }
    /// The message and all its details; empty while hidden.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Accent;
    QString m_message;
    QWidget* m_symbol;
    QLabel* m_label;
    QPlainTextEdit* m_details;
    QPushButton* m_detailsButton;
    QHBoxLayout* m_remedies;
};

} // namespace axiomat
