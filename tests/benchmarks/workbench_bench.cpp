// Times the workbench on a copy of one ontology, through the events that a user would send.

#include "app/gui/mainwindow.h"
#include "app/gui/workspace.h"
#include "widgets/review/impactview.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QTreeView>
#include <QWindow>

using namespace axiomat;

namespace {

class Bench {
public:
    MainWindow window;

    /// Prints the time until all that `act` set off has ended, and the longest that the window did not answer.
    void time(const char* name, const std::function<void()>& act, int repeats = 1)
    {
        qint64 longestStall = 0;
        QElapsedTimer total;
        total.start();
        for (int round = 0; round < repeats; ++round) {
            QElapsedTimer stall;
            stall.start();
            act();
            do {
                QCoreApplication::processEvents();
                QCoreApplication::processEvents();
                longestStall = std::max(longestStall, stall.elapsed());
                QThread::usleep(500);
                stall.restart();
            } while (!window.jobs().isIdle());
        }
        std::printf("  %-34s %7lld ms, longest stall %4lld ms\n", name, total.elapsed() / repeats, longestStall);
        window.activateWindow();
        QCoreApplication::processEvents();
    }

    /// Prints the time from `act` until the card has its consequences, without a pause between the rounds.
    void timeConsequences(const char* name, const std::function<void()>& act)
    {
        constexpr int rounds = 21;
        const auto* impact = window.findChild<ImpactView*>();
        std::vector<qint64> times;
        for (int round = 0; round < rounds; ++round) {
            QElapsedTimer timer;
            timer.start();
            act();
            while (!impact->hasAnswer() && !window.jobs().isIdle())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            times.push_back(timer.elapsed());
        }
        std::ranges::sort(times);
        std::printf("  %-34s %7lld ms, slowest       %4lld ms\n", name, times[rounds / 2], times.back());
        time("  the rest of the queue", [] {});
    }

    /// Opens the form of an editing command, types into it and ends it.
    void timeEdit(const char* command, const QString& typed)
    {
        time(qPrintable(QString("edit: form of %1").arg(command)),
             [&] { window.findChild<QAction*>(command)->trigger(); });
        QWidget* field = QApplication::activeModalWidget()->focusWidget();
        if (auto* line = qobject_cast<QLineEdit*>(field))
            line->insert(typed);
        else
            QTest::keyClicks(field, typed);
        time("  make the edit", [&] { QTest::keyClick(field, Qt::Key_Return); });
    }

    std::function<void()> key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        return [=, this] { QTest::keyClick(window.windowHandle(), key, modifiers); };
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir scratch;
    qputenv("XDG_DATA_HOME", scratch.path().toLocal8Bit());
    QCoreApplication::setOrganizationName("axiomat");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    QSettings().setValue("reviewer", "benchmark");
    const QString source = QCoreApplication::arguments().value(1);
    const QString path = scratch.filePath(QFileInfo(source).fileName());
    if (!QFile::copy(source, path) || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner))
        qFatal("usage: workbench_bench ONTOLOGY [RUN]");
    applyTheme(Theme::Light);

    Bench bench;
    MainWindow& window = bench.window;
    window.resize(1440, 900);
    bench.time("show the window", [&] { window.show(); });
    bench.time("open", [&] { window.files().open(path); });
    auto* tree = window.findChild<QTreeView*>("classTree");
    bench.time(
        "select and expand a class",
        [&] {
            QTest::keyClick(tree, Qt::Key_Down);
            QTest::keyClick(tree, Qt::Key_Right);
        },
        20);
    bench.timeEdit("addChild", "benchmark class");
    bench.timeEdit("rename", "renamed class");
    bench.timeEdit("addAnnotation", "A definition.");
    bench.time("edit: undo", bench.key(Qt::Key_Z, Qt::ControlModifier), 3);
    for (const auto& [command, typed] : {std::pair("changeIri", "Other"), {"deprecate", ""}, {"delete", ""}}) {
        bench.timeEdit(command, typed);
        bench.time("  undo it", bench.key(Qt::Key_Z, Qt::ControlModifier));
    }
    bench.time("show the inferred tree", bench.key(Qt::Key_I, Qt::ControlModifier));
    auto* search = window.findChild<QLineEdit*>("classSearch");
    QString query = "protein";
    bench.time(
        "type a letter of a search",
        [&] {
            QTest::keyClicks(search, query.left(1));
            query.remove(0, 1);
        },
        int(query.size()));
    search->clear();
    bench.time("show the run form", [&] { window.findChild<QAction*>("learn-disjointness")->trigger(); });
    bench.time("learn disjointness",
               [&] { QTest::mouseClick(window.findChild<QAbstractButton*>("startRun"), Qt::LeftButton); });
    if (const QString run = QCoreApplication::arguments().value(2); !run.isEmpty())
        bench.time("open and check a run file", [&] { window.workspace()->openRunFile(run); });
    window.workspace()->showTab(Workspace::ReviewTab);
    bench.timeConsequences("consequences of the next card", bench.key(Qt::Key_S));
    const auto accept = [&] {
        bench.key(Qt::Key_A)();
        bench.key(Qt::Key_Y)();
    };
    bench.timeConsequences("consequences after an accept", accept);
    bench.time("skip, with all that is settled", bench.key(Qt::Key_S), 10);
    bench.time("accept", accept, 10);
    bench.time("undo", bench.key(Qt::Key_Z, Qt::ControlModifier), 10);
    bench.time("reject", bench.key(Qt::Key_R), 100);
    QEventLoop untilStarted;
    QObject::connect(&window.jobs(), &Jobs::started, &untilStarted, &QEventLoop::quit);
    QTimer::singleShot(1000, &untilStarted, &QEventLoop::quit);
    untilStarted.exec();
    bench.time("re-rank the queue", [] {});
    bench.time("show the sibling matrix", bench.key(Qt::Key_M));
    bench.time("show the graph", bench.key(Qt::Key_G, Qt::ControlModifier));
    bench.time("graph: back to the overview", bench.key(Qt::Key_Home));
    bench.time("graph: step or expand", bench.key(Qt::Key_Right), 12);
    bench.time("graph: pan", bench.key(Qt::Key_Down, Qt::ShiftModifier), 10);
    bench.time("graph: zoom out", bench.key(Qt::Key_Minus), 4);
    auto* find = window.findChild<QLineEdit*>("graphSearch");
    find->setFocus();
    find->setText("a");
    bench.time("graph: find and reveal a class", bench.key(Qt::Key_Return), 10);
    const int decisions = window.files().document()->undoStack().index();
    bench.time(qPrintable(QString("save %1 decisions").arg(decisions)), bench.key(Qt::Key_S, Qt::ControlModifier));
    return decisions > 0 && !window.isWindowModified() ? 0 : 1;
}
