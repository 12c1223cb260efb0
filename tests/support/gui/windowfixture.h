#pragma once

#include "app/gui/mainwindow.h"
#include "tests/support/fixtures.h"

namespace axiomat::test {

/// The base of tests that drive the main window. Each action returns once the work that it started is done.
class WindowFixture : public QObject {
protected:
    /// A new scratch folder, which also takes the settings and the user's data.
    void startAfresh();
    void showWindow();
    void settle();
    void open(const QString& path);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& button);

    template <typename Part>
    Part* part(const QString& name = {}) const
    {
        return m_window->findChild<Part*>(name);
    }

    Document& document() const { return *m_window->files().document(); }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace axiomat::test
