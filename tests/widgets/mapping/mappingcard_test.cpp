#include "model/review/mapping.h"
#include "tests/support/gui/reviewdesk.h"
#include "widgets/review/reviewqueue.h"

#include <QTreeWidget>

using namespace axiomat;
using namespace axiomat::test;

class MappingCardTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_farm = m_scratch.write("farm.ttl", turtle(R"(@prefix farm: <http://example.org/farm#> .
        farm:Beast a owl:Class . farm:Dog a owl:Class ; rdfs:subClassOf farm:Beast .
        farm:Cat a owl:Class ; rdfs:subClassOf farm:Beast ; rdfs:comment "It <b>mouses</b>." .)"));

    static void learn(Desk& desk, const QString& target)
    {
        RunResult run{.learner = "mappings", .arguments = {{"target", target}}};
        for (const QString name : {"Cat", "Dog"}) {
            const Mapping mapping{{"http://example.org/zoo#" + name, name}, {"http://example.org/farm#" + name, name}};
            run.proposals.push_back(mappingProposal(desk.document.ontology().terms(), mapping, 0.9));
            run.proposals.back().calibrated = true;
        }
        desk.page->addRun(run);
        desk.settle();
    }

private slots:
    void init()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_scratch.path("config"));
        QSettings().clear();
        QSettings().setValue("reviewer", "tester");
    }

    void theCardShowsBothSidesAndAKeyChangesTheRelation()
    {
        Desk desk;
        learn(desk, m_farm);
        QCOMPARE(desk.find<QTreeWidget>("ownTree")->topLevelItem(0)->text(0), "Animal");
        QCOMPARE(desk.find<QTreeWidget>("otherTree")->topLevelItem(0)->text(0), "Beast");
        QVERIFY(desk.text("ownBox").contains("It purrs."));
        QVERIFY(desk.text("otherBox").contains("&lt;b&gt;mouses"));
        press(Qt::Key_2);
        QCOMPARE(desk.text("sentence"), "“Cat” is narrower than “Cat”.");
        press(Qt::Key_A);
        desk.settle();
        QVERIFY(desk.decisions().at(0).axioms.first().contains("broadMatch"));
        QVERIFY(desk.shows("Dog", "same"));
    }

    void theFormIsRememberedAndABatchIsOneStep()
    {
        {
            Desk desk;
            learn(desk, m_farm);
            press(Qt::Key_F);
            QVERIFY(desk.text("manchester").contains("EquivalentTo"));
        }
        Desk desk;
        learn(desk, m_farm);
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_A);
        desk.settle();
        QCOMPARE(desk.decisions().size(), 2U);
        QVERIFY(desk.decisions().at(0).axioms.first().startsWith("EquivalentClasses"));
        desk.document.undoStack().undo();
        desk.settle();
        QVERIFY(!desk.document.isModified());
        QCOMPARE(desk.page->openCount(), 2);
    }

    void aChosenRelationOutlastsAnotherRun()
    {
        Desk desk;
        learn(desk, m_farm);
        press(Qt::Key_2);
        learn(desk, m_farm);
        QVERIFY(!desk.page->queue().proposal(0)->calibrated);
        QCOMPARE(desk.text("sentence"), "“Cat” is narrower than “Cat”.");
    }

    void anAxiomThatTheOtherOntologyRulesOutIsNotAcceptedAtOnce()
    {
        Desk desk;
        learn(desk, m_scratch.write("odd.ttl", turtle(R"(@prefix farm: <http://example.org/farm#> .
            farm:Cat a owl:Class ; owl:disjointWith :Animal . :Animal a owl:Class .)")));
        press(Qt::Key_F);
        press(Qt::Key_A);
        desk.settle();
        QCOMPARE(desk.text("impactHeadline"), "Accepting would contradict the other ontology");
        QVERIFY(desk.decisions().empty());
        press(Qt::Key_W);
        press(Qt::Key_Y);
        QCOMPARE(desk.decisions().size(), 1U);
    }

    void theCardWorksWithoutTheOtherOntology()
    {
        Desk desk;
        learn(desk, m_scratch.path("gone.owl"));
        QVERIFY(desk.text("otherBox").contains("gone.owl could not be opened"));
        QVERIFY(desk.find<QAbstractButton>("locateOther")->isVisible());
        press(Qt::Key_R);
        QCOMPARE(readMappings(desk.document.ontology()).at(0).review.verdict, Verdict::Rejected);
    }

    void anAnswerToWhatIsNearestIsAccepted()
    {
        Desk desk;
        learn(desk, m_farm);
        press(Qt::Key_N);
        QVERIFY(QTest::qWaitForWindowActive(desk.find<QDialog>("nearestDialog")));
        desk.settle();
        QCOMPARE(desk.text("nearestSentence"), "“Cat” is the same as “Cat”.");
        auto* field = desk.find<QLineEdit>("nearestClass");
        field->setFocus();
        field->selectAll();
        type("dog");
        press(Qt::Key_Return);
        desk.settle();
        press(Qt::Key_4);
        press(Qt::Key_A);
        desk.settle();
        QCOMPARE(mappingSentence(readMappings(desk.document.ontology()).at(0).mapping), "“Dog” is close to “Dog”.");
        QCOMPARE(desk.find<QTableView>("nearestList")->model()->index(0, 2).data(), "Accepted");
        QCOMPARE(desk.page->openCount(), 1);
    }
};

QTEST_MAIN(MappingCardTest)
#include "mappingcard_test.moc"
