#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "model/owl/hierarchy.h"
#include "model/review/decision.h"
#include "model/review/subclass.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/graph/graphbar.h"
#include "widgets/graph/graphcanvas.h"
#include "widgets/review/queuemodel.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSlider>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QTreeView>

using namespace axiomat;
using namespace axiomat::test;

class GraphTabTest : public WindowFixture {
    Q_OBJECT

    static ClassOrTerm term(const QString& name) { return {"http://example.org/zoo#" + name, name}; }
    GraphCanvas& canvas() const { return *part<GraphCanvas>(); }
    int boxOf(const QString& name) const { return canvas().figure()->boxOf(term(name).iri); }
    QString current() const { return canvas().figure()->boxes.at(canvas().choice().box).lines.join(' '); }
    QString status() const { return part<QLabel>("graphStatus")->text(); }
    void clickClass(const QString& name)
    {
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, canvas().rectOf(boxOf(name)).center().toPoint());
        settle();
    }
    bool isBelow(const char* child, const char* parent) const
    {
        const Ontology& ontology = document().ontology();
        return std::ranges::count(assertedParents(ontology, zoo(ontology, child)), zoo(ontology, parent)) == 1;
    }
    void propose(const QList<std::tuple<QString, QString, double>>& edges)
    {
        RunResult run{.learner = "taxonomy"};
        for (const auto& [child, parent, confidence] : edges) {
            Proposal& proposal =
                run.proposals.emplace_back(SubclassProposer(document().ontology()).propose(term(child), term(parent)));
            proposal.confidence = confidence;
            proposal.evidence = {{"gloss", "Gloss", "The gloss of " + child + " says so.", 1.0, 1.5}};
        }
        m_window->workspace()->openRunFile(m_scratch->write("run.json", runFileText(run)));
        settle();
        press(Qt::Key_G, Qt::ControlModifier);
    }

private slots:
    void init()
    {
        startAfresh();
        QSettings().setValue("reviewer", "tester");
        showWindow();
        open(m_scratch->write("zoo.ttl", turtle(R"(<http://example.org/zoo> a owl:Ontology .
            :Animal a owl:Class . :Plant a owl:Class ; owl:disjointWith :Animal .
            :Cat a owl:Class ; rdfs:subClassOf :Animal . :Dog a owl:Class ; rdfs:subClassOf :Animal .
            :Fern a owl:Class ; rdfs:subClassOf :Plant .)")));
    }

    void cleanup() { m_window.reset(); }

    void anEdgeIsDecidedInPlace()
    {
        propose({{"tabby", "Cat", 0.9}, {"pug", "Dog", 0.4}});
        QCOMPARE(current(), "tabby");
        clickClass("pug");
        QVERIFY(part<QWidget>("linkDesk")->findChild<QLabel*>("pairDetails")->text().contains("gloss of pug"));
        QVERIFY(part<QLabel>("sentence")->text().contains("pug"));
        const QRectF before = canvas().rectOf(boxOf("pug"));
        press(Qt::Key_E);
        QTest::keyClicks(QApplication::focusWidget(), "a breed");
        press(Qt::Key_Return);
        press(Qt::Key_A);
        QVERIFY(isBelow("pug", "Dog"));
        QCOMPARE(readDecisions(document().ontology()).front().review.rationale, "a breed");
        QCOMPARE(canvas().rectOf(boxOf("pug")), before);
        press(Qt::Key_S);
        press(Qt::Key_R);
        QVERIFY(boxOf("tabby") < 0);
    }

    void anEdgeIsReversedBeforeItIsAccepted()
    {
        propose({{"feline", "Cat", 0.9}});
        press(Qt::Key_D);
        const QString details = part<QWidget>("linkDesk")->findChild<QLabel*>("pairDetails")->text();
        QVERIFY(details.contains("Revised from") && !details.contains("gloss"));
        press(Qt::Key_A);
        QVERIFY(isBelow("Cat", "feline") && !isBelow("feline", "Cat"));
    }

    void anEdgeGetsAnotherParent()
    {
        propose({{"pug", "Cat", 0.9}});
        QVERIFY(part<QTableView>("queue")->isColumnHidden(QueueModel::FigureColumn));
        press(Qt::Key_P);
        auto* field = part<QDialog>("parentDialog")->findChild<QLineEdit*>();
        QTest::keyClicks(field, "Dog");
        settle();
        QTest::keyClick(field, Qt::Key_Return);
        settle();
        QTest::keyClick(&canvas(), Qt::Key_A);
        settle();
        QVERIFY(isBelow("pug", "Dog") && !isBelow("pug", "Cat"));
    }

    void anInconsistentOntologyHasNoInferredGraph()
    {
        open(m_scratch->write("odd.ttl", turtle(":Cat owl:disjointWith :Dog . :rex a :Cat, :Dog .")));
        press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(canvas().figure());
        part<GraphBar>()->hierarchy->setCurrentIndex(GraphBar::Inferred);
        settle();
        QVERIFY(!canvas().figure());
    }

    void aConflictStopsAnAccept()
    {
        propose({{"Fern", "Animal", 0.9}});
        press(Qt::Key_A);
        QVERIFY(!isBelow("Fern", "Animal"));
        press(Qt::Key_Y);
        QVERIFY(isBelow("Fern", "Animal"));
    }

    void allAboveTheThresholdIsOneUndoStep()
    {
        propose({{"tabby", "Cat", 0.9}, {"lion", "Cat", 0.8}, {"pug", "Dog", 0.4}});
        const GraphLayoutPtr before = canvas().figure();
        part<QSlider>("graphThreshold")->setValue(40);
        press(Qt::Key_BracketRight);
        QCOMPARE(canvas().figure(), before);
        QVERIFY(status().contains("2 of 3"));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_A);
        QVERIFY(isBelow("tabby", "Cat") && isBelow("lion", "Cat") && !isBelow("pug", "Dog"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(readDecisions(document().ontology()).empty());
        press(Qt::Key_G);
        QVERIFY(boxOf("pug") < 0 && boxOf("lion") >= 0);
    }

    void keysSearchAndTreeMoveTheSelection()
    {
        press(Qt::Key_G, Qt::ControlModifier);
        clickClass("Cat");
        auto* tree = part<QTreeView>("classTree");
        QCOMPARE(tree->currentIndex().data(), "Cat");
        press(Qt::Key_Down);
        QCOMPARE(current(), "Dog");
        press(Qt::Key_Left);
        press(Qt::Key_Space);
        QVERIFY(boxOf("Dog") < 0);
        press(Qt::Key_C);
        press(Qt::Key_Slash);
        QTest::keyClicks(QApplication::focusWidget(), "fer");
        press(Qt::Key_Return);
        QCOMPARE(current(), "Fern");
        tree->setFocus();
        press(Qt::Key_Up);
        QCOMPARE(current(), "Plant");
        QVERIFY(canvas().isVisible());
    }

    void theFigureIsExportedAsSeen()
    {
        press(Qt::Key_G, Qt::ControlModifier);
        clickClass("Plant");
        press(Qt::Key_B);
        const QString path = m_scratch->path("plants.svg");
        QTimer::singleShot(0, this, [path] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QWidget*>("fileNameEdit")->setProperty("text", path);
            static_cast<QDialog*>(dialog)->accept();
        });
        part<QAction>("graphExport")->trigger();
        settle();
        QVERIFY(readFile(path).contains(">Fern<") && !readFile(path).contains(">Cat<"));
    }
};

QTEST_MAIN(GraphTabTest)
#include "graphtab_test.moc"
