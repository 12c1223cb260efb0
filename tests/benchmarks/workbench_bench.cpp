// Times the workbench on a copy of one ontology, through the events that a user would send.

#include "tests/benchmarks/timedwindow.h"
#include "widgets/review/impactview.h"

#include <QTreeView>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// Prints the time from `act` until the card has its consequences, without a pause between the rounds.
void timeConsequences(TimedWindow& bench, const char* name, const std::function<void()>& act)
{
    constexpr int rounds = 21;
    const auto* impact = bench.window.findChild<ImpactView*>();
    std::vector<qint64> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        act();
        while (!impact->hasAnswer() && !bench.window.jobs().isIdle())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        times.push_back(timer.elapsed());
    }
    std::ranges::sort(times);
    std::printf("  %-38s %7lld ms, slowest       %4lld ms\n", name, times[rounds / 2], times.back());
    bench.time("  the rest of the queue", [] {});
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc != 2)
        qFatal("usage: workbench_bench ONTOLOGY");
    TimedWindow bench;
    MainWindow& window = bench.window;
    std::printf("  %-38s %7ld ms of processor time\n", "start and show the window",
                std::clock() * 1000 / CLOCKS_PER_SEC);
    bench.timeOpening("open", bench.copyOf(QCoreApplication::arguments()[1]));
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
    bench.timeTyping("type a letter of a search", "classSearch", "protein");
    bench.time("show the run form", bench.action("learn-disjointness"));
    bench.time("learn disjointness", bench.click("startRun"));
    window.workspace()->showTab(Workspace::ReviewTab);
    timeConsequences(bench, "consequences of the next card", bench.key(Qt::Key_S));
    const std::function<void()> accept = bench.acceptAnyway();
    timeConsequences(bench, "consequences after an accept", accept);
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
