#include "app/gui/workspace.h"
#include "learners/core/reviewfigures.h"
#include "learners/core/runfile.h"
#include "tests/support/commandline.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/charts/barchart.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class DashboardTest : public WindowFixture {
    Q_OBJECT

    static constexpr int accepted = int(Standing::Accepted);
    static constexpr int rejected = int(Standing::Rejected);
    static constexpr int undecided = int(Standing::Open);

    Proposal propose(Construct construct, const char* subject, const char* object, double confidence) const
    {
        const TermId left = zoo(document().ontology(), subject);
        const TermId right = zoo(document().ontology(), object);
        const bool isEdge = construct == Construct::SubClassOf;
        Proposal proposal =
            makeProposal(document().names(), isEdge ? ProposalKind::Subclass : ProposalKind::Disjointness, left, right,
                         {make(construct, namedClass(left), namedClass(right))});
        proposal.confidence = confidence;
        return proposal;
    }

    void openRun(const QString& learner, const std::vector<Proposal>& proposals)
    {
        // The paper's method keeps its confidences after a verdict.
        const RunResult run{.learner = learner, .arguments = {{"method", "paper"}}, .proposals = proposals};
        m_window->workspace()->openRunFile(m_scratch->write(learner + ".json", runFileText(run)));
        settle();
    }

    /// Accepts the first of six proposals, which settles the second, and rejects the third.
    void review()
    {
        using enum Construct;
        openRun("disjointness",
                {propose(DisjointClasses, "Animal", "Plant", 1), propose(DisjointClasses, "Cat", "Fern", 0.95),
                 propose(DisjointClasses, "Cat", "Dog", 0.896), propose(DisjointClasses, "Dog", "Stone", 0.5)});
        openRun("taxonomy", {propose(SubClassOf, "Moss", "Plant", 0.55), propose(SubClassOf, "Eel", "Animal", 0.2)});
        press(Qt::Key_A);
        press(Qt::Key_R);
        showDashboard();
    }

    void showDashboard() { press(Qt::Key_4, Qt::ControlModifier); }
    void clickBar(const char* name, BarChart::Place place)
    {
        auto* chart = part<BarChart>(name);
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->rectOf(place).center().toPoint());
        settle();
    }
    QStringList notes(const char* name) const
    {
        QStringList all;
        for (const BarChart::Bar& bar : part<BarChart>(name)->content().bars)
            all << bar.note;
        return all;
    }
    int rows(const char* name) const
    {
        return part<QTableView>(name)->isVisible() ? part<QTableView>(name)->model()->rowCount() : -1;
    }

private slots:
    void init()
    {
        startAfresh();
        QSettings().setValue("reviewer", "annotator-1");
        showWindow();
        open(m_scratch->write("zoo.ttl", turtle(R"(
            :Cat rdfs:subClassOf :Animal . :Dog rdfs:subClassOf :Animal . :Fern rdfs:subClassOf :Plant .
            :Stone a owl:Class . :Moss a owl:Class . :Eel a owl:Class .)")));
    }

    void cleanup() { m_window.reset(); }

    void makesNoChartUntilItHasFiguresToShow()
    {
        showDashboard();
        QVERIFY(part<QWidget>("dashboardPage")->findChild<QAbstractButton*>("emptyAction")->isVisible());
        openRun("taxonomy", {propose(Construct::SubClassOf, "Moss", "Plant", 0.55)});
        press(Qt::Key_1, Qt::ControlModifier);
        press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(notes("progressChart"), QStringList{"0 of 1"});
        press(Qt::Key_2, Qt::ControlModifier);
        press(Qt::Key_R);
        QCOMPARE(notes("progressChart"), QStringList{"0 of 1"});
        showDashboard();
        QCOMPARE(notes("progressChart"), QStringList{"1 of 1"});
    }

    void followsUndoAndRedo()
    {
        review();
        QCOMPARE(notes("progressChart"), (QStringList{"2 of 3", "0 of 2"}));
        QCOMPARE(notes("learnerAcceptanceChart"), (QStringList{"50% of 2", "–"}));
        QCOMPARE(notes("confidenceChart").join(','), ",,1,,,2,,,,2");
        QCOMPARE(notes("bandAcceptanceChart").join(','), ",,,,,,,,,1/2");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(notes("learnerAcceptanceChart").front(), "100% of 1");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(notes("progressChart").front(), "0 of 4");
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(notes("progressChart").front(), "1 of 3");
    }

    void aClickNarrowsTheQueue()
    {
        review();
        clickBar("confidenceChart", {5, undecided});
        QCOMPARE(rows("queue"), 2);
        QCOMPARE(part<QAbstractButton>("queueSlice")->text(), "Confidence 50–59%");
        press(Qt::Key_Escape);
        QCOMPARE(rows("queue"), 3);
        QVERIFY(!part<QWidget>("queueSlice")->isVisible());

        showDashboard();
        QTest::keyClick(part<QComboBox>("dashboardLearner"), Qt::Key_End);
        clickBar("confidenceChart", {5, undecided});
        QCOMPARE(rows("queue"), 1);
        press(Qt::Key_U);
        click("queueSlice");
        QCOMPARE(rows("queue"), 2);
    }

    void aClickNarrowsTheDecisions()
    {
        review();
        clickBar("progressChart", {0, accepted});
        QCOMPARE(rows("decisionList"), 1);
        showDashboard();
        clickBar("bandAcceptanceChart", {9, 0});
        QCOMPARE(rows("decisionList"), 2);
    }

    void keysChooseABar()
    {
        review();
        press(Qt::Key_Right);
        QCOMPARE(part<QLabel>("progressChartCaption")->text(), "Rejected · Disjointness: 1 of 3");
        press(Qt::Key_Return);
        QCOMPARE(rows("decisionList"), 1);
        QCOMPARE(part<QTableView>("decisionList")->model()->index(0, 0).data(), "Rejected");
        press(Qt::Key_Escape);
        QCOMPARE(rows("decisionList"), 2);
        showDashboard();
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(part<QAbstractButton>("queueSlice")->text(), "Taxonomy");
        QCOMPARE(rows("queue"), 2);
    }

    void theCommandLineAgrees()
    {
        review();
        press(Qt::Key_S, Qt::ControlModifier);
        const QStringList command{"progress", m_scratch->path("zoo.ttl"), m_scratch->path("disjointness.json"),
                                  m_scratch->path("taxonomy.json"), m_scratch->path("taxonomy.json")};
        const QJsonDocument json = cli(command + QStringList{"--json"}).json();
        QCOMPARE(json["open"], 3);
        QCOMPARE(json["learners"][0]["acceptance"], 0.5);
        QVERIFY(json["learners"][1]["acceptance"].isNull());
        for (int band = 0; band < bandCount; ++band) {
            const std::vector<BarChart::Part>& parts = part<BarChart>("confidenceChart")->content().bars[band].parts;
            QCOMPARE(json["bands"][band]["open"].toDouble(), parts[undecided].value);
            QCOMPARE(json["bands"][band]["rejected"].toDouble(), parts[rejected].value);
        }
        QVERIFY(QString::fromUtf8(cli(command).output).simplified().contains("All learners 1 1 0 3 50%"));
        QCOMPARE(cli(command.first(2) + QStringList{"--json"}).json()["open"], 0);
        QCOMPARE(cli(command.first(2) + QStringList{m_scratch->path("missing.json")}).status, 2);
    }

    void longTitlesKeepEveryTabInSight()
    {
        QTabWidget* tabs = m_window->workspace();
        for (int tab = 0; tab < tabs->count(); ++tab)
            tabs->setTabText(tab, "Entscheidungen (1.000)");
        m_window->resize(1366, 700);
        settle();
        QCOMPARE(m_window->width(), 1366);
        QTRY_VERIFY(tabs->tabBar()->tabRect(tabs->count() - 1).right() < tabs->width());
    }
};

QTEST_MAIN(DashboardTest)
#include "dashboard_test.moc"
