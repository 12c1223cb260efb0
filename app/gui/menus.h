#pragma once

#include <QIcon>
#include <QKeySequence>
#include <QList>
#include <QObject>
#include <QUndoGroup>
#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace axiomat {

class MainWindow;

/// The menu bar and the tool bar, with Protégé's shortcuts. Each action has an object name.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    /// Enables what applies to the window's present state.
    void update();

private:
    enum class Needs { Nothing, Document };

    QAction* add(QMenu* menu, const QString& name, const QString& caption, const QKeySequence& keys,
                 std::function<void()> perform, Needs needs = Needs::Document);
    void addToToolBar(QAction* action, const QIcon& symbol, const QString& caption);
    void addFileMenu();
    void addHandoverTo(QMenu* menu);
    void addEditMenu();
    void addViewMenu();
    void addLearnMenu();
    void addAnnotateMenu();
    void addReasonerMenu();
    void addHelpMenu();
    void fillRecentMenu(QMenu& menu);

    MainWindow& m_window;
    QToolBar* m_toolBar;
    QUndoGroup m_undoGroup;
    QList<QAction*> m_needDocument;
    QMenu* m_editMenu = nullptr;
    QAction* m_find = nullptr;
    QAction* m_close = nullptr;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
};

} // namespace axiomat
