#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace axiomat {

/// What the window shows while a file is being read.
class OpeningPage : public QWidget {
    Q_OBJECT

public:
    explicit OpeningPage(QWidget* parent = nullptr);

    void start(const QString& path);
    /// `fraction` is negative when unknown.
    void setProgress(const QString& stage, double fraction);

signals:
    void cancelRequested();

private:
    QLabel* m_title;
    QLabel* m_stage;
    QProgressBar* m_bar;
};

} // namespace axiomat
