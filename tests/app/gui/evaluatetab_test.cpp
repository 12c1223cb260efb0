#include "app/gui/workspace.h"
#include "learners/core/learners.h"
#include "learners/evaluation/report.h"
#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/gui/windowfixture.h"
#include "tests/support/labelledzoo.h"
#include "widgets/banner/banner.h"
#include "widgets/charts/curvechart.h"
#include "widgets/evaluate/evaluatepage.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class EvaluateTabTest : public WindowFixture {
    Q_OBJECT

    void choosePath(const QString& path)
    {
        auto* name = part<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    void chooseTable()
    {
        QTest::keyClick(part<QComboBox>("labelOrigin"), Qt::Key_A);
        QTest::keyClicks(part<QLineEdit>("labelPath"), m_table);
    }
    QString told() const { return part<Banner>("evaluateBanner")->text(); }
    QAbstractItemModel& table(const QString& name) const
    {
        return *part<EvaluatePage>()->findChild<QTableView*>(name)->model();
    }

    LabelledZoo m_zoo;
    QString m_table;

private slots:
    void init()
    {
        startAfresh();
        showWindow();
        m_table = m_scratch->write("zoo.tsv", m_zoo.table);
        open(m_scratch->write("zoo.ttl", m_zoo.ontology));
        part<QAction>("evaluateTab")->trigger();
        QVERIFY(part<EvaluatePage>()->isVisible());
    }

    void cleanup() { m_window.reset(); }

    void comparesResultsSideBySide()
    {
        click("evaluate");
        click("startExperiment");
        QVERIFY(told().contains("Annotate pairs first"));

        document().edit(m_zoo.votesIn(document().ontology()), "Vote");
        click("evaluate");
        click("startExperiment");
        QCOMPARE(table("figures").columnCount(), 3);
        const int features = table("ranking").rowCount();

        click("evaluate");
        auto* off = part<QWidget>("without")->findChild<QCheckBox*>(table("ranking").index(0, 1).data().toString());
        QTest::keyClick(off, Qt::Key_Space);
        click("startExperiment");
        QVERIFY(table("results").index(1, 0).data().toString().endsWith(off->text()));
        QCOMPARE(table("figures").headerData(3, Qt::Horizontal).toString(), "Siblings\n#2");
        QCOMPARE(table("figures").index(0, 3).data().toString(), "45");
        QVERIFY(table("ranking").rowCount() < features);
        QCOMPARE(part<CurveChart>("precisionRecall")->chart()->series().size(), 2);

        click("removeResult");
        QCOMPARE(table("ranking").rowCount(), features);
        click("removeResult");
        QVERIFY(!part<QPushButton>("exportTables")->isEnabled());
    }

    void exportsTheTablesOfTheCommandLine()
    {
        click("evaluate");
        chooseTable();
        click("startExperiment");
        m_scratch->write("export/evaluation-1/figures.tsv", "earlier");
        click("exportTables");
        choosePath(m_scratch->path("export"));
        QVERIFY2(told().contains("evaluation-2"), qPrintable(told()));
        const QString folder = m_scratch->path("cli");
        QCOMPARE(
            cli({"evaluate", "disjointness", document().file().path, "--pairs", m_table, "--tables", folder}).status,
            0);
        for (const QString& path : tablePaths(folder))
            QCOMPARE(readFile(m_scratch->path("export/evaluation-2/" + QFileInfo(path).fileName())), readFile(path));
    }

    void trainsAModelForTheNextRun()
    {
        click("loadModel");
        choosePath(m_scratch->write("other.json", "{}"));
        QVERIFY(told().contains("could not be loaded"));

        click("trainModel");
        chooseTable();
        click("startExperiment");
        choosePath(m_scratch->path("mine"));
        click("useModel");
        QCOMPARE(part<QLabel>("modelInUse")->text(), "Runs use mine.json");
        m_window->workspace()->learn(*allLearners().front());
        QVERIFY(part<QLineEdit>("model")->isVisible());
        click("startRun");
        QCOMPARE(m_window->workspace()->place().runs.at(0).arguments["model"], m_scratch->path("mine.json"));

        part<QAction>("evaluateTab")->trigger();
        click("unloadModel");
        m_window->workspace()->learn(*allLearners().front());
        QCOMPARE(part<QLineEdit>("model")->text(), "");
    }
};

QTEST_MAIN(EvaluateTabTest)
#include "evaluatetab_test.moc"
