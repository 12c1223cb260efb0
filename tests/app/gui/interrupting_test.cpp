#include "app/gui/example.h"
#include "learners/core/learners.h"
#include "learners/sources/settings.h"
#include "model/base/files.h"
#include "model/review/decision.h"
#include "tests/support/gui/windowfixture.h"
#include "tests/support/labelledzoo.h"
#include "tests/support/mockwiki.h"
#include "tests/support/seed.h"
#include "widgets/charts/barchart.h"
#include "widgets/corpus/corpuspage.h"
#include "widgets/entity/entitypage.h"
#include "widgets/graph/graphcanvas.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QTreeView>
#include <random>
#include <sys/wait.h>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// Something that a user starts in the window, and that goes on in the background.
struct Activity {
    std::function<void()> prepare;
    std::function<void()> start;
    /// How much has come of it; 0 until it has ended.
    std::function<qsizetype()> yield;
    /// How to go on after a cancel, if not by `start`.
    std::function<void()> resume;
};

enum class Way { Cancel, CloseDocument, CloseWindow };

bool hasChildProcess()
{
    siginfo_t child{};
    return waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
}

bool waitUntil(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(60'000);
    while (!condition() && !deadline.hasExpired()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        QThread::usleep(200);
    }
    return condition();
}

} // namespace

/// Each activity runs once undisturbed, and is then interrupted in each way at a random one of the steps it took.
class InterruptingTest : public WindowFixture {
    Q_OBJECT

    Workspace& workspace() const { return *m_window->workspace(); }
    void trigger(const QString& action) const { part<QAction>(action)->trigger(); }
    qsizetype rowsOf(const QString& table) const { return part<QTableView>(table)->model()->rowCount(); }
    void openKitchen() { open(m_path); }

    void clickShown(const QString& name) const
    {
        for (QAbstractButton* button : m_window->findChildren<QAbstractButton*>(name)) {
            if (button->isVisible())
                return button->click();
        }
    }

    void askLearner(const Learner& learner) const
    {
        workspace().learn(learner);
        if (auto* target = part<QWidget>("runForm")->findChild<QLineEdit*>("target"))
            target->setText(m_scratch->write("other.ttl", readFile(m_path).replace("/kitchen", "/other")));
    }

    qsizetype proposalCount() const
    {
        const std::vector<RunResult> runs = workspace().place().runs;
        return runs.empty() ? 0 : std::ssize(runs.back().proposals);
    }

    Activity learning(const Learner& learner)
    {
        const auto start = [this, &learner] {
            askLearner(learner);
            clickShown("startRun");
        };
        return {[this] { openKitchen(); }, start, [this] { return proposalCount(); }};
    }

    Activity learningAll()
    {
        const auto start = [this] {
            trigger("learnAll");
            settle();
            clickShown("startRun");
        };
        const auto count = [this] {
            QSet<QString> learners;
            QSet<QString> proposals;
            for (const RunResult& run : workspace().place().runs) {
                learners << run.learner;
                for (const Proposal& proposal : run.proposals)
                    proposals << proposal.id;
            }
            return learners.size() == std::ssize(allLearners()) ? proposals.size() : 0;
        };
        return {[this] { openKitchen(); }, start, count};
    }

    Activity learningRemotely(bool agrees)
    {
        const auto prepare = [this] {
            saveSource(sourceSettings(
                "pantry", "mediawiki",
                {{"address", m_wiki.address("/w/api.php")}, {"contact", "desk@example.org"}, {"rate", 0}}));
            open(m_path = m_scratch->write("zoo/zoo.ttl", turtle(":Drink a owl:Class . :Kvass a owl:Class .")));
        };
        const auto start = [this, agrees] {
            askLearner(**std::ranges::find(allLearners(), "taxonomy", [](auto* each) { return each->describe().id; }));
            QTest::keyClick(part<QComboBox>("source"), Qt::Key_Down);
            clickShown("startRun");
            QVERIFY(waitUntil([this] { return part<QDialog>("consentDialog") || proposalCount() > 0; }));
            if (agrees)
                clickShown("send");
        };
        return {prepare, start, [this] { return proposalCount(); }};
    }

    void fillQueue()
    {
        openKitchen();
        askLearner(*allLearners().front());
        click("startRun");
        workspace().showTab(Workspace::ReviewTab);
    }

    Activity reranking()
    {
        return {[this] { fillQueue(); }, [] { QTest::keyClick(QApplication::focusWidget(), Qt::Key_R); },
                [this] { return part<QLabel>("learning")->text().contains("has learned"); }};
    }

    Activity saving()
    {
        const auto prepare = [this] {
            fillQueue();
            press(Qt::Key_R);
        };
        return {prepare, [this] { trigger("save"); }, [this] { return !document().isModified(); }};
    }

    /// The lines of the exported file, or 0 if there is none.
    qsizetype exportedLines() const { return QFile::exists(m_export) ? readFile(m_export).count('\n') : 0; }

    void exportAs(const QString& name, const QString& action)
    {
        m_export = m_scratch->path(name);
        trigger(action);
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(m_export);
        static_cast<QDialog*>(dialog)->accept();
    }

    Activity exporting(const QString& name, const QString& action)
    {
        const auto prepare = [this] {
            fillQueue();
            press(Qt::Key_A);
        };
        return {prepare, [this, name, action] { exportAs(name, action); }, [this] { return exportedLines(); }};
    }

    /// Fills in a form that does its work in a job, or uses the one that a cancel has left open.
    static void submit(const std::function<void()>& ask)
    {
        if (!QApplication::activeModalWidget())
            ask();
        const auto* box = QApplication::activeModalWidget()->findChild<QDialogButtonBox*>();
        for (QAbstractButton* button : box->buttons()) {
            if (box->buttonRole(button) == QDialogButtonBox::AcceptRole)
                button->click();
        }
    }

    Activity importingVerdicts()
    {
        const auto prepare = [this] {
            fillQueue();
            QByteArray table = "id,verdict\n";
            const std::vector<RunResult> runs = workspace().place().runs;
            for (const Proposal& proposal : runs.back().proposals)
                table += proposal.id.toUtf8() + ",reject\n";
            m_scratch->write("verdicts.csv", table);
        };
        const auto ask = [this] {
            trigger("importVerdicts");
            part<QLineEdit>("table")->setText(m_scratch->path("verdicts.csv"));
        };
        return {prepare, [ask] { submit(ask); }, [this] { return decidedProposals(document().ontology()).size(); }};
    }

    void selectSoup()
    {
        openKitchen();
        emit part<EntityPage>()->entityActivated(document().ontology().terms().iri(kitchen + "Soup"));
        settle();
    }

    Activity deleting()
    {
        return {[this] { selectSoup(); }, [this] { submit([this] { trigger("delete"); }); },
                [this] { return document().isModified(); }};
    }

    Activity listingUsage()
    {
        return {[this] { selectSoup(); }, [this] { trigger("usage"); },
                [this] { return part<QTreeView>("usageList")->model()->rowCount(); }};
    }

    Activity charting()
    {
        return {[this] { fillQueue(); }, [this] { trigger("dashboardTab"); },
                [this] { return part<BarChart>("progressChart") != nullptr; }};
    }

    Activity restoringQueue()
    {
        const auto prepare = [this] {
            fillQueue();
            m_window->files().close();
        };
        return {prepare, [this] { m_window->files().open(m_path); },
                [this] { return m_window->workspace() ? proposalCount() : 0; }};
    }

    Activity opening()
    {
        return {[] {}, [this] { m_window->files().open(m_path); },
                [this] { return m_window->workspace() && workspace().coherence().isCurrent(); }};
    }

    Activity classifying()
    {
        const auto start = [this] {
            Terms& terms = document().ontology().terms();
            const Triple edge{terms.iri(kitchen + "Soup"), "rdfs:subClassOf"_term, terms.iri(kitchen + "Drink")};
            document().edit(document().ontology().own().effectOf({edge}, {}), "Edit");
        };
        return {[this] { openKitchen(); }, start, [this] { return workspace().coherence().isCurrent(); }};
    }

    Activity checkingCompletely()
    {
        return {[this] { openKitchen(); }, [this] { trigger("checkCompletely"); },
                [this] { return workspace().coherence().inference()->source == Inference::Source::Konclude; }};
    }

    Activity explaining()
    {
        const auto start = [this] {
            Terms& terms = document().ontology().terms();
            emit part<EntityPage>()->explanationRequested(make(Construct::SubClassOf,
                                                               namedClass(terms.iri(kitchen + "Soup")),
                                                               namedClass(terms.iri(kitchen + "Food"))));
        };
        const auto isExplained = [] {
            const auto* dialog = QApplication::activeModalWidget();
            return dialog && dialog->findChild<QWidget*>("copyMarkdown")->isEnabled();
        };
        return {[this] { openKitchen(); }, start, isExplained};
    }

    Activity indexing()
    {
        const auto count = [this] {
            const CorpusPtr corpus = part<CorpusPage>()->corpus();
            return corpus ? std::ssize(corpus->documents()) : 0;
        };
        return {[this] { openKitchen(); }, [this] { trigger("corpusTab"); }, count,
                [this] { clickShown("emptyAction"); }};
    }

    Activity findingKeyPhrases()
    {
        const auto prepare = [this] {
            openKitchen();
            trigger("corpusTab");
            settle();
        };
        return {prepare, [this] { part<CorpusPage>()->showPane(part<QWidget>("keyPhrasePane")); },
                [this] { return rowsOf("phraseList"); }, [this] { clickShown("emptyAction"); }};
    }

    Activity evaluating()
    {
        const auto prepare = [this] {
            const LabelledZoo zoo;
            open(m_path = m_scratch->write("zoo/zoo.ttl", zoo.ontology));
            document().edit(zoo.votesIn(document().ontology()), "Vote");
            trigger("evaluateTab");
            settle();
        };
        const auto start = [this] {
            clickShown("evaluate");
            clickShown("startExperiment");
        };
        return {prepare, start, [this] { return part<QAbstractButton>("exportTables")->isEnabled(); }};
    }

    Activity drawing()
    {
        return {[this] { openKitchen(); }, [this] { trigger("graphTab"); },
                [this] { return part<GraphCanvas>()->figure() != nullptr; }, [this] { clickShown("emptyAction"); }};
    }

    void begin(const Activity& activity)
    {
        m_window.reset();
        startAfresh();
        qputenv("XDG_CACHE_HOME", m_scratch->path("cache").toLocal8Bit());
        QSettings().setValue("reviewer", "reviewer-1");
        m_path = copyOfExample();
        showWindow();
        m_listed.clear();
        m_failures.clear();
        const Jobs* jobs = &m_window->jobs();
        connect(jobs, &Jobs::started, this, [this](JobId id, const QString& title) {
            if (!title.isEmpty())
                m_listed << id;
        });
        connect(jobs, &Jobs::progressed, this, [this] { ++m_steps; });
        connect(jobs, &Jobs::finished, this, [this](JobId, Jobs::Outcome outcome, const QString& error) {
            ++m_steps;
            if (outcome == Jobs::Outcome::Failed && error != "It was cancelled.")
                m_failures << error;
        });
        activity.prepare();
        activity.start();
        m_steps = 0;
    }

    qsizetype yieldAtEnd(const Activity& activity)
    {
        waitUntil([&] {
            clickShown("send");
            return !m_failures.isEmpty() || (m_window->jobs().isIdle() && activity.yield() > 0);
        });
        return activity.yield();
    }

    /// By every means that a user has.
    void cancel()
    {
        m_window->files().cancelOpening();
        for (const JobId job : std::as_const(m_listed))
            m_window->jobs().cancel(job);
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()); dialog && m_random() % 2 == 0)
            dialog->reject();
    }

    void cancelAndResume(const Activity& activity, qsizetype whole)
    {
        const OntologyPtr before = m_window->files().document() ? document().snapshot() : nullptr;
        cancel();
        QVERIFY(waitUntil([this] { return m_window->jobs().isIdle(); }));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle();
        QVERIFY(!before || document().snapshot() == before);
        if (activity.yield() == 0)
            (activity.resume ? activity.resume : activity.start)();
        QCOMPARE(yieldAtEnd(activity), whole);
    }

    /// The user wants unsaved work saved.
    void close(Way way)
    {
        const OntologyPtr edited = m_window->files().document() ? document().snapshot() : nullptr;
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, [] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                box->button(QMessageBox::Save)->click();
        });
        answering.start(1);
        if (way == Way::CloseDocument) {
            m_window->files().close();
            QVERIFY(waitUntil([this] { return !m_window->files().document() && m_window->jobs().isIdle(); }));
            QVERIFY(waitUntil([] { return !QApplication::activeModalWidget(); }));
        } else {
            m_window->close();
            QVERIFY(waitUntil([this] { return m_window->isHidden(); }));
            m_window.reset();
        }
        QVERIFY(!hasChildProcess());
        const OntologyPtr saved = openOntology(m_path).ontology;
        if (edited) {
            QCOMPARE(saved->own().size(), edited->own().size());
            QCOMPARE(decidedProposals(*saved), decidedProposals(*edited));
        }
        QVERIFY(QDir(m_scratch->path("data/axiomat/journals")).isEmpty());
        QCOMPARE(QFileInfo(m_path).dir().entryList({"*.ttl.*"}), QStringList());
    }

    inline static const QString kitchen = "http://example.org/kitchen#";
    const WebServer m_wiki{wikiReply};
    QMap<QString, Activity> m_activities;
    std::mt19937 m_random;
    QString m_path;
    QString m_export;
    QList<JobId> m_listed; ///< those that the jobs panel offers to cancel
    QStringList m_failures;
    int m_steps = 0;

private slots:
    void initTestCase()
    {
        m_activities = {{"open", opening()},
                        {"classify", classifying()},
                        {"Konclude", checkingCompletely()},
                        {"explain", explaining()},
                        {"index", indexing()},
                        {"key phrases", findingKeyPhrases()},
                        {"consent", learningRemotely(false)},
                        {"remote source", learningRemotely(true)},
                        {"re-rank", reranking()},
                        {"evaluate", evaluating()},
                        {"graph", drawing()},
                        {"learn all", learningAll()},
                        {"kept queue", restoringQueue()},
                        {"usage", listingUsage()},
                        {"dashboard", charting()},
                        {"delete", deleting()},
                        {"module", exporting("module.ttl", "exportModule")},
                        {"template", exporting("template.tsv", "exportTemplate")},
                        {"report", exporting("report.html", "exportReport")},
                        {"spreadsheet", exporting("queue.csv", "exportQueue")},
                        {"verdicts", importingVerdicts()},
                        {"save", saving()}};
        for (const Learner* learner : allLearners())
            m_activities[learner->describe().id] = learning(*learner);
    }

    void cleanup() { m_window.reset(); }

    void endsCleanly_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : m_activities.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void endsCleanly()
    {
        QFETCH(const QString, name);
        const Activity& activity = m_activities[name];
        m_random.seed(chosenSeed() + qHash(name, 0));
        begin(activity);
        const qsizetype whole = yieldAtEnd(activity);
        QCOMPARE(m_failures, QStringList());
        QVERIFY(whole > 0);
        const int steps = std::max(m_steps, 1);

        for (const Way way : {Way::Cancel, Way::CloseDocument, Way::CloseWindow}) {
            const int moment = int(m_random() % steps);
            begin(activity);
            QVERIFY(waitUntil([&] {
                return m_steps >= moment || activity.yield() > 0 || part<QDialog>("consentDialog") != nullptr;
            }));
            QThread::usleep(m_random() % 3000);
            if (way == Way::Cancel)
                cancelAndResume(activity, whole);
            else
                close(way);
            QVERIFY(!QFile::exists(m_export) || exportedLines() == whole);
            QCOMPARE(m_failures, QStringList());
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("way %1, step %2").arg(int(way)).arg(moment)));
        }
    }
};

QTEST_MAIN(InterruptingTest)
#include "interrupting_test.moc"
