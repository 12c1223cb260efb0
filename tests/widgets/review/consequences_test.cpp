#include "tests/support/gui/reviewdesk.h"

using namespace axiomat;
using namespace axiomat::test;

class ConsequencesTest : public QObject {
    Q_OBJECT

    Scratch m_settings;

private slots:
    void init()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path("config"));
        QSettings().setValue("reviewer", "tester");
    }

    void aHarmfulAcceptNeedsAnotherKey()
    {
        Desk desk(":Triffid rdfs:subClassOf :Animal, :Plant . :Seedling rdfs:subClassOf :Triffid .");
        desk.learn();
        QVERIFY(desk.text("impactHeadline").contains("2 class"));
        QVERIFY(desk.details().indexOf("Triffid") < desk.details().indexOf("Seedling"));
        const QSignalSpy visits(desk.page, &ReviewPage::entityActivated);
        desk.clickDetail("Triffid");
        QCOMPARE(visits.size(), 1);
        type("yaaa");
        press(Qt::Key_Escape);
        type("ya");
        press(Qt::Key_Down);
        press(Qt::Key_Up);
        desk.settle();
        type("y");
        QTest::mouseDClick(desk.find<QAbstractButton>("accept"), Qt::LeftButton);
        QVERIFY(desk.decisions().empty());
        type("ay");
        QCOMPARE(desk.decisions().size(), 1U);
    }

    void explainsHarm()
    {
        Desk desk(":audrey a :Cat, :Fern .");
        desk.learn();
        QVERIFY(desk.text("impactHeadline").contains("inconsistent"));
        QVERIFY(desk.details().contains("audrey"));
        type("w");
        desk.settle();
        QVERIFY(desk.page->findChild<QDialog*>()->isVisible());
    }

    void anInconsistentOntologySettlesNothing()
    {
        Desk desk(":audrey a :Cat, :Fern .");
        desk.learn();
        type("ay");
        desk.settle();
        QCOMPARE(desk.page->openCount(), 3);
        QCOMPARE(desk.text("impactHeadline"), "Not checked");
    }

    void saysWhenTheCheckIsIncomplete()
    {
        Desk desk(":eats a owl:ObjectProperty . :Cat rdfs:subClassOf"
                  "[ a owl:Restriction ; owl:onProperty :eats ; owl:maxCardinality 2 ] .");
        desk.learn();
        QCOMPARE(desk.text("impactHeadline"), "No conflict found");
        QVERIFY(desk.find<QLabel>("impactIncomplete")->toolTip().contains("ObjectMaxCardinality"));
    }

    void flagsFollowTheLogic()
    {
        Desk desk;
        desk.learn({desk.subclass("Dog", "Cat"), desk.disjoint("Dog", "Stone"), desk.subclass("Cat", "Dog")});
        QVERIFY(!desk.isFlagged(2));
        type("a");
        desk.settle();
        QVERIFY(!desk.isFlagged(0) && desk.isFlagged(1));
        QTest::mouseClick(desk.find<QAbstractButton>("onlyHarmful"), Qt::LeftButton);
        desk.settle();
        QCOMPARE(desk.text("queueCount"), "1 of 2 left");
        QVERIFY(desk.queue()->currentIndex().data(Qt::AccessibleTextRole).toString().contains("cycle"));
        QVERIFY(desk.text("impactHeadline").contains("cycle"));
        desk.document.undoStack().undo();
        desk.settle();
        QVERIFY(!desk.isFlagged(2));
    }

    // No job can end between keys that are sent without running the event loop.
    void anAcceptWaitsForThePresentSnapshot()
    {
        Desk desk;
        desk.learn({desk.subclass("Dog", "Cat"), desk.subclass("Cat", "Dog"), desk.disjoint("Dog", "Stone"),
                    desk.disjoint("Fern", "Stone")});
        type("aa");
        desk.settle();
        QCOMPARE(desk.decisions().size(), 1U);

        type("sarsu");
        QCOMPARE(desk.decisions().size(), 1U);
        desk.settle();
        QCOMPARE(desk.decisions().size(), 2U);
        QCOMPARE(desk.rationaleOf(desk.disjoint("Dog", "Stone")), "");
        QVERIFY(desk.shows("Fern", "Stone"));

        type("sas");
        desk.settle();
        QVERIFY(desk.text("reviewError").contains("Cat → Dog"));
        type("ssa");
        press(Qt::Key_Escape);
        desk.settle();
        QCOMPARE(desk.decisions().size(), 2U);
        type("a");
        desk.settle();
        QCOMPARE(desk.decisions().size(), 3U);
    }

    void undoAndCancelTakeBackAWaitingAccept()
    {
        Desk desk;
        const QSignalSpy undos(new QShortcut(QKeySequence::Undo, &desk.window), &QShortcut::activated);
        desk.learn();
        type("sa");
        press(Qt::Key_Z, Qt::ControlModifier);
        desk.settle();
        QCOMPARE(undos.size(), 0);
        QCOMPARE(desk.text("impactHeadline"), "Not checked");

        type("a");
        desk.find<QWidget>("impact")->findChild<QAbstractButton*>("close")->click();
        desk.settle();
        QVERIFY(desk.decisions().empty());

        type("a");
        desk.settle();
        QCOMPARE(desk.decisions().size(), 1U);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(undos.size(), 1);
    }

    void aLargeVerdictIsRecordedOnlyInTheSnapshotThatWasChecked()
    {
        QByteArray kinds;
        QByteArrayList names;
        for (int number = 0; number < 30; ++number) {
            names << "Kind" + QByteArray::number(number);
            kinds += ':' + names.back() + " rdfs:subClassOf :Plant .";
        }
        Desk desk(kinds);
        std::vector<Proposal> pairs;
        for (qsizetype second = 1; second < names.size(); ++second) {
            for (qsizetype first = 0; first < second; ++first)
                pairs.push_back(desk.disjoint(names[first], names[second]));
        }
        desk.learn(pairs);
        press(Qt::Key_A, Qt::ControlModifier);
        desk.settle();
        type("ar");
        QVERIFY(desk.text("waitingAccept").contains("Recording"));
        press(Qt::Key_Escape);
        desk.settle();
        QVERIFY(desk.decisions().empty());

        type("a");
        const Ontology& ontology = desk.document.ontology();
        desk.document.edit({{{zoo(ontology, "Kind1"), "rdfs:subClassOf"_term, zoo(ontology, "Kind2")}}, {}}, "Move");
        desk.settle();
        QVERIFY(desk.decisions().empty());
        QVERIFY(desk.text("reviewError").contains("Nothing was recorded"));

        desk.document.undoStack().undo();
        type("eAll differ\r");
        type("ar");
        desk.settle();
        QCOMPARE(desk.decisions().size(), pairs.size());
        QCOMPARE(desk.decisions().back().review.verdict, Verdict::Accepted);
        QCOMPARE(desk.rationaleOf(pairs.back()), "All differ");
        desk.document.undoStack().undo();
        QCOMPARE(desk.page->openCount(), int(pairs.size()));
        QCOMPARE(desk.rationale(), "All differ");
    }

    void aCancelledCheckIsMadeAgainBeforeAnAccept()
    {
        Desk desk;
        desk.learn({desk.disjoint("Dog", "Stone"), desk.disjoint("Cat", "Animal")});
        type("sa");
        press(Qt::Key_Escape);
        desk.settle();
        QCOMPARE(desk.text("impactHeadline"), "Not checked");
        type("yay");
        desk.settle();
        QVERIFY(desk.decisions().empty());
        QVERIFY(desk.text("impactHeadline").contains("unsatisfiable"));
    }

    void acceptsTheRestOfABatch()
    {
        Desk desk;
        desk.learn({desk.subclass("Animal", "Cat"), desk.subclass("Fern", "Stone"), desk.disjoint("Plant", "Stone"),
                    desk.disjoint("Dog", "Stone"), desk.disjoint("Dog", "Fern")});
        press(Qt::Key_A, Qt::ControlModifier);
        type("a");
        desk.settle();
        QVERIFY(desk.details().contains("Alone: Animal → Cat"));
        QVERIFY(desk.details().contains("Only together: Fern → <b>Stone</b> %1, Plant ≠"));
        QVERIFY(desk.decisions().empty());
        type("t");
        QCOMPARE(desk.decisions().size(), 2U);
        QCOMPARE(desk.document.undoStack().count(), 1);
    }

    void selectsASiblingGroup()
    {
        Desk desk;
        desk.learn({desk.disjoint("Animal", "Plant"), desk.disjoint("Cat", "Dog"), desk.disjoint("Animal", "Stone"),
                    desk.disjoint("Plant", "Stone")});
        type("g");
        desk.settle();
        QVERIFY(desk.text("sentence").startsWith("3 proposal"));
        QVERIFY(desk.details().contains("One axiom for 3"));
        type("a");
        QCOMPARE(desk.decisions().size(), 3U);
        QVERIFY(desk.shows("Cat", "Dog"));
    }
};

QTEST_MAIN(ConsequencesTest)
#include "consequences_test.moc"
