// Times the keys of the queue on a large run. Like a quick reviewer, it does not wait for the work behind them.

#include "tests/benchmarks/timedwindow.h"
#include "widgets/review/reviewpage.h"

#include <QSlider>
#include <QTableView>

using namespace axiomat;
using namespace axiomat::test;

namespace {

constexpr int pauseMilliseconds = 400;

/// Prints the median time until the window is painted again. The stall includes the pauses between the rounds.
void timeAnswer(const char* name, const TimedWindow::Act& act, int rounds = 7)
{
    Stall stall;
    std::vector<qint64> times;
    for (int round = 0; round < rounds; ++round) {
        times.push_back(stall.include(act));
        for (const QDeadlineTimer pause(pauseMilliseconds); !pause.hasExpired();)
            stall.includePause();
    }
    std::ranges::sort(times);
    stall.print(name, times[rounds / 2]);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc != 3)
        qFatal("usage: workbenchqueue_bench ONTOLOGY RUN");
    TimedWindow bench;
    MainWindow& window = bench.window;
    bench.timeOpening("open", bench.copyOf(QCoreApplication::arguments()[1]));
    const auto* review = window.findChild<ReviewPage*>();
    bench.timeUntil(
        "open the run, until the first card",
        [&] { window.workspace()->openRunFile(QCoreApplication::arguments()[2]); },
        [&] { return review->openCount() > 0; });
    std::printf("  with %d open proposals\n", review->openCount());

    auto* queue = window.findChild<QTableView*>("queue");
    auto* filter = window.findChild<QLineEdit*>("queueFilter");
    auto* minimum = window.findChild<QSlider*>("minimumConfidence");
    timeAnswer("scroll a page", bench.key(Qt::Key_PageDown));
    timeAnswer("go to the end", bench.key(Qt::Key_End, Qt::ControlModifier), 1);
    timeAnswer("go to the start", bench.key(Qt::Key_Home, Qt::ControlModifier), 1);
    const QString query = "protein";
    timeAnswer("filter: type a letter", [&] { filter->insert(query.mid(filter->text().size(), 1)); });
    timeAnswer("filter: delete a letter", [&] { filter->backspace(); });
    timeAnswer("filter: raise the confidence", [&] { minimum->setValue(minimum->value() + 14); });
    timeAnswer("filter: lower it", [&] { minimum->setValue(minimum->value() - 14); });
    timeAnswer("skip", bench.key(Qt::Key_S));
    timeAnswer("reject", bench.key(Qt::Key_R));
    timeAnswer("accept", bench.acceptAnyway());
    timeAnswer("undo", bench.key(Qt::Key_Z, Qt::ControlModifier));
    for (const auto& [name, column] :
         {std::pair("sort by confidence", QueueModel::ConfidenceColumn), {"sort by name", QueueModel::ProposalColumn}})
        timeAnswer(
            name, [queue, by = column] { queue->sortByColumn(by, Qt::AscendingOrder); }, 1);
    timeAnswer("reject, sorted by name", bench.key(Qt::Key_R));
    timeAnswer("show the dashboard", bench.action("dashboardTab"), 1);
    return window.isWindowModified() ? 0 : 1;
}
