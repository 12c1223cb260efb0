#pragma once

#include "app/gui/mainwindow.h"
#include "model/base/files.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <QWindow>
#include <ctime>

namespace axiomat::test {

inline const QString zooIri = "http://example.org/zoo#";

/// Settings, journals and caches that start empty and go with it.
struct ScratchHome : QTemporaryDir {
    ScratchHome()
    {
        qputenv("XDG_DATA_HOME", filePath("data").toLocal8Bit());
        qputenv("XDG_CACHE_HOME", filePath("cache").toLocal8Bit());
        QCoreApplication::setOrganizationName("axiomat");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, filePath("settings"));
        QSettings().setValue("reviewer", "benchmark");
    }
};

/// The longest that the window did not answer: by the clock, and in processor time, which other programs do not
/// stretch.
struct Stall {
    qint64 milliseconds = 0;
    qint64 busyMilliseconds = 0;

    /// Acts, and lets the window handle and paint what is due.
    qint64 include(const std::function<void()>& act)
    {
        const qint64 busyBefore = threadMilliseconds();
        QElapsedTimer timer;
        timer.start();
        act();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        milliseconds = std::max(milliseconds, timer.elapsed());
        busyMilliseconds = std::max(busyMilliseconds, threadMilliseconds() - busyBefore);
        return timer.elapsed();
    }

    void includePause()
    {
        QThread::usleep(500);
        include([] {});
    }

    void print(const char* name, qint64 total) const
    {
        std::printf("  %-38s %7lld ms, longest stall %4lld ms (%lld busy)\n", name, total, milliseconds,
                    busyMilliseconds);
        std::fflush(stdout);
    }

    static qint64 threadMilliseconds()
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return time.tv_sec * 1000 + time.tv_nsec / 1'000'000;
    }
};

/// The real window, timed through the events that a user would send.
class TimedWindow {
public:
    using Act = std::function<void()>;

    ScratchHome home;
    MainWindow window;

    TimedWindow()
    {
        window.resize(1440, 900);
        window.show();
        activate();
    }

    QString copyOf(const QString& source) const
    {
        QString path = home.filePath(QFileInfo(source).fileName());
        if (!QFile::copy(source, path) || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner))
            qFatal("%s cannot be copied", qPrintable(source));
        return path;
    }

    /// Writes an ontology whose prefix ":" stands for `zooIri`, and gives its path.
    QString writeTurtle(const QString& name, const QByteArray& body) const
    {
        writeFileAtomically(home.filePath(name), "@prefix : <" + zooIri.toUtf8() + R"(> .
            @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            <http://example.org/zoo> a owl:Ontology .
            )" + body);
        return home.filePath(name);
    }

    /// Prints the mean time until all that `act` set off has ended.
    void time(const char* name, const Act& act, int repeats = 1)
    {
        Stall stall;
        QElapsedTimer total;
        total.start();
        for (int round = 0; round < repeats; ++round) {
            stall.include(act);
            do
                stall.includePause();
            while (!window.jobs().isIdle());
        }
        stall.print(name, total.elapsed() / repeats);
        activate();
    }

    /// Prints the time until `isReached`, which must come about. The stall is that of all the work.
    void timeUntil(const char* name, const Act& act, const std::function<bool()>& isReached)
    {
        Stall stall;
        QElapsedTimer total;
        total.start();
        stall.include(act);
        while (!isReached() && !window.jobs().isIdle())
            stall.includePause();
        const qint64 elapsed = total.elapsed();
        if (!isReached())
            qFatal("%s came to nothing", name);
        do
            stall.includePause();
        while (!window.jobs().isIdle());
        stall.print(name, elapsed);
        activate();
    }

    void timeOpening(const char* name, const QString& path)
    {
        time(name, [&] { window.files().open(path); });
        if (!window.workspace() || window.files().document()->file().path != path)
            qFatal("%s cannot be opened", qPrintable(path));
    }

    /// The time is that of one letter.
    void timeTyping(const char* name, const char* fieldName, QString text)
    {
        auto* field = window.findChild<QLineEdit*>(fieldName);
        const auto typeLetter = [&] {
            QTest::keyClicks(field, text.left(1));
            text.remove(0, 1);
        };
        time(name, typeLetter, int(text.size()));
        field->clear();
    }

    /// Opens the form of an editing command, types into it and ends it.
    void timeEdit(const char* command, const QString& typed)
    {
        time(qPrintable(QString("edit: form of %1").arg(command)), action(command));
        QWidget* field = QApplication::activeModalWidget()->focusWidget();
        if (auto* line = qobject_cast<QLineEdit*>(field))
            line->insert(typed);
        else
            QTest::keyClicks(field, typed);
        time("  make the edit", [&] { QTest::keyClick(field, Qt::Key_Return); });
    }

    Act key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        return [=, this] { QTest::keyClick(window.windowHandle(), key, modifiers); };
    }

    Act acceptAnyway()
    {
        return [this] {
            key(Qt::Key_A)();
            key(Qt::Key_Y)();
        };
    }

    Act action(const QString& name)
    {
        return [=, this] { window.findChild<QAction*>(name)->trigger(); };
    }

    Act click(const char* button)
    {
        return [=, this] { QTest::mouseClick(window.findChild<QAbstractButton*>(button), Qt::LeftButton); };
    }

private:
    /// Without a window manager, nothing gives the focus back after a dialog.
    void activate()
    {
        window.activateWindow();
        QCoreApplication::processEvents();
    }
};

} // namespace axiomat::test
