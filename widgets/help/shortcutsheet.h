#pragma once

#include <QDialog>

class QMainWindow;
class QTreeWidget;

namespace axiomat {

struct KeyGroup;

/// Every key of a window: those of its menus as they are now, and those that its pages read.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    explicit ShortcutSheet(QMainWindow& window);

private:
    void add(const KeyGroup& group);
    void filter(const QString& text);

    QTreeWidget* m_list;
};

} // namespace axiomat
