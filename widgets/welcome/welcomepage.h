#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace axiomat {

/// What the window shows while no ontology is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

signals:
    void openRequested();
    void newRequested();
    void exampleRequested();
    void fileChosen(const QString& path);

private:
    QLayout* makeButtons();
    void setUpRecentList();

    QLabel* m_recentHeading;
    QTreeWidget* m_recent;
};

} // namespace axiomat
