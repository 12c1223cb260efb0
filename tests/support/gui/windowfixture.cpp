#include "tests/support/gui/windowfixture.h"

#include "tests/support/gui/waiting.h"

#include <QAbstractButton>
#include <QApplication>
#include <QSettings>
#include <QTest>
#include <QWindow>

namespace axiomat::test {

void WindowFixture::startAfresh()
{
    m_scratch = std::make_unique<Scratch>();
    qputenv("XDG_DATA_HOME", m_scratch->path("data").toLocal8Bit());
    QCoreApplication::setOrganizationName("axiomat");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_scratch->path("settings"));
}

void WindowFixture::showWindow()
{
    m_window = std::make_unique<MainWindow>();
    m_window->show();
    settle();
}

void WindowFixture::settle()
{
    do {
        QVERIFY(waitUntilIdle(m_window->jobs()));
        QCoreApplication::processEvents();
    } while (!m_window->jobs().isIdle());
    // Without a window manager, nothing gives the focus back after a dialog.
    if (m_window->isVisible() && !QApplication::activeModalWidget()) {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }
}

void WindowFixture::open(const QString& path)
{
    m_window->files().open(path);
    settle();
}

void WindowFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    settle();
}

void WindowFixture::click(const QString& button)
{
    QTest::mouseClick(part<QAbstractButton>(button), Qt::LeftButton);
    settle();
}

} // namespace axiomat::test
