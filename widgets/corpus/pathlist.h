#pragma once

#include <QWidget>

class QListWidget;
class QPushButton;

namespace axiomat {

/// The folders and files of a corpus, with buttons to add and remove them.
class PathList : public QWidget {
    Q_OBJECT

public:
    explicit PathList(QWidget* parent = nullptr);

    const QStringList& paths() const { return m_paths; }
    void setPaths(const QStringList& paths);
    /// As if the user had chosen them.
    void addPaths(const QStringList& paths);
    void chooseFolder();
    /// For files other than documents, as QFileDialog takes it.
    void setFileFilter(const QString& filter) { m_fileFilter = filter; }

signals:
    /// By the user, not by setPaths().
    void edited();

private:
    void chooseFiles();
    void removeSelected();

    QStringList m_paths;
    QString m_fileFilter;
    QListWidget* m_list;
    QPushButton* m_remove;
};

} // namespace axiomat
