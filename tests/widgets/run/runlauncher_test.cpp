#include "widgets/run/runlauncher.h"

#include "learners/core/learners.h"
#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "widgets/run/jobspanel.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>
#include <QThread>
#include <QTreeWidget>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// Proposes nothing. Its options say how the run ends.
class Rehearsal : public Learner {
public:
    LearnerInfo describe() const override
    {
        using Kind = Parameter::Kind;
        return {"rehearsal",
                "Rehearsal",
                "Tries the form.",
                {{.id = "root", .label = "Root", .kind = Kind::ClassName, .defaultValue = QString()},
                 {.id = "count", .label = "Count", .kind = Kind::Integer, .defaultValue = 3, .maximum = 1e12},
                 {.id = "rate", .label = "Rate", .kind = Kind::Number, .defaultValue = 0.0125, .maximum = 1},
                 {.id = "wait", .label = "Wait", .kind = Kind::Flag, .defaultValue = false},
                 {.id = "ending",
                  .label = "Ending",
                  .kind = Kind::Choice,
                  .defaultValue = "well",
                  .choices = {{"badly", "Badly"}, {"well", "Well"}}},
                 {.id = "notes", .label = "Notes", .kind = Kind::File, .defaultValue = QString(), .advanced = true}}};
    }

    RunResult run(const Reasoner&, const Arguments& arguments, const QSet<QString>&,
                  const RunContext& context) const override
    {
        while (arguments["wait"].toBool()) {
            context.progress.report("Waiting", 0.5);
            QThread::msleep(2);
        }
        if (arguments["ending"] == "badly")
            throw Error("It went badly.");
        return {};
    }
};

struct Bench {
    Bench()
    {
        QObject::connect(&launcher, &RunLauncher::finished, &window,
                         [this](const RunResult& result) { results.push_back(result); });
        window.show();
    }

    template <typename Widget>
    Widget* find(const char* name) const
    {
        return window.findChild<Widget*>(name);
    }
    void start() const { QTest::mouseClick(find<QAbstractButton>("startRun"), Qt::LeftButton); }
    QString status(int row) const { return find<QTreeWidget>("jobList")->topLevelItem(row)->text(1); }

    Rehearsal learner;
    Jobs jobs;
    Document document{{.ontology = ontologyOf(":Wildcat a owl:Class . :Cat a owl:Class . :Dog a owl:Class .")}, jobs};
    QWidget window;
    JobsPanel* panel = new JobsPanel(jobs, &window);
    RunLauncher launcher{document, &window};
    std::vector<RunResult> results;
};

} // namespace

class RunLauncherTest : public QObject {
    Q_OBJECT

private slots:
    void runsWithWhatTheFormHolds()
    {
        Bench bench;
        bench.launcher.ask(bench.learner, zoo(bench.document.ontology(), "Cat"));
        QCOMPARE(bench.find<QLineEdit>("root")->text(), "Cat");
        QVERIFY(!bench.find<QLineEdit>("notes")->isVisible());
        QTest::keyClick(bench.find<QSpinBox>("count"), Qt::Key_Up);
        bench.start();
        QVERIFY(waitUntilIdle(bench.jobs));
        const Arguments arguments = bench.results.at(0).arguments;
        QCOMPARE(arguments["root"], "http://example.org/zoo#Cat");
        QCOMPARE(arguments["count"], 4);
        QCOMPARE(arguments["rate"], 0.0125);
        QCOMPARE(bench.find<QTreeWidget>("jobList")->topLevelItemCount(), 1);
        QCOMPARE(bench.status(0), "Done");
    }

    void showsPresetsAndFitsTheScreen()
    {
        Bench bench;
        bench.launcher.ask(*allLearners().front(), noTerm, {{"model", "mine.json"}});
        QCOMPARE(bench.find<QLineEdit>("model")->text(), "mine.json");
        QVERIFY(bench.find<QLineEdit>("model")->isVisible());
        const auto* form = bench.find<QWidget>("runForm");
        QVERIFY(form->height() < form->screen()->availableGeometry().height());
        for (const QCheckBox* box : form->findChildren<QCheckBox*>())
            QTRY_VERIFY(box->width() >= box->sizeHint().width());
    }

    void completesNamesAndShowsErrorsInline()
    {
        Bench bench;
        bench.launcher.ask(bench.learner);
        auto* root = bench.find<QLineEdit>("root");
        QTest::keyClicks(root, "ca");
        QVERIFY(waitUntilIdle(bench.jobs));
        QCOMPARE(root->completer()->model()->rowCount(), 2);
        QCOMPARE(root->completer()->model()->index(0, 0).data(), "Cat");

        bench.find<QLineEdit>("notes")->setText(Scratch().path("absent.txt"));
        bench.start();
        QVERIFY(waitUntilIdle(bench.jobs));
        QVERIFY(bench.find<QLabel>("rootError")->isVisible());
        QVERIFY(bench.find<QLabel>("notesError")->isVisible());
        QVERIFY(bench.results.empty());
    }

    void runsSeveralAndCancels()
    {
        Bench bench;
        const QSignalSpy active(bench.panel, &JobsPanel::activeCountChanged);
        const QSignalSpy failures(&bench.launcher, &RunLauncher::failed);
        bench.launcher.ask(bench.learner);
        QTest::keyClick(bench.find<QWidget>("wait"), Qt::Key_Space);
        bench.start();
        QTRY_COMPARE(active.size(), 1);
        QTRY_COMPARE(bench.status(0), "Waiting");

        bench.launcher.ask(bench.learner);
        QTest::keyClick(bench.find<QWidget>("ending"), Qt::Key_Up);
        bench.start();
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(bench.status(0), "Failed: It went badly.");

        auto* list = bench.find<QTreeWidget>("jobList");
        bench.window.resize(700, 200);
        bench.panel->resize(bench.window.size());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(1, 3)).center());
        QVERIFY(waitUntilIdle(bench.jobs));
        QCOMPARE(bench.status(1), "Cancelled");
        QCOMPARE(active.last().first(), 0);
    }
};

QTEST_MAIN(RunLauncherTest)
#include "runlauncher_test.moc"
