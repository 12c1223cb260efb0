#pragma once

#include <QIcon>
#include <QWidget>

class QLabel;
class QPushButton;

namespace axiomat {

/// Stands in for a list that has nothing to show: says why, and may offer the next step.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    /// Without an `action` there is no button.
    void setContent(const QIcon& picture, const QString& title, const QString& text, const QString& action = {});

signals:
    void actionRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_picture;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_action;
};

} // namespace axiomat
