#pragma once

#include "model/base/error.h"
#include "widgets/theme/theme.h"

#include <QWidget>
#include <functional>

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
    /// Adds a button to the present message.
    void offer(const QString& caption, std::function<void()> remedy);
    /// Whether it shows an error or a warning.
    bool isAlarming() const { return !isHidden() && (m_tone == Tone::Negative || m_tone == Tone::Caution); }
    /// The message and all its details; empty while hidden.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Accent;
    QString m_message;
    std::function<void()> m_remedy;
    QWidget* m_symbol;
    QLabel* m_label;
    QPlainTextEdit* m_details;
    QPushButton* m_detailsButton;
    QPushButton* m_remedyButton;
};

} // namespace axiomat
