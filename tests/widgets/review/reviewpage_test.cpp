#include "tests/support/gui/reviewdesk.h"

using namespace axiomat;
using namespace axiomat::test;

class ReviewPageTest : public QObject {
    Q_OBJECT

    Scratch m_settings;

private slots:
    void init()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path("config"));
        QSettings().setValue("reviewer", "tester");
    }

    void leadsFromEmptyToDone()
    {
        Desk desk;
        const QSignalSpy learn(desk.page, &ReviewPage::learnRequested);
        QTest::mouseClick(desk.page->findChild<QAbstractButton*>("emptyAction"), Qt::LeftButton);
        QCOMPARE(learn.size(), 1);
        desk.learn();
        type("ruru");
        QCOMPARE(desk.page->openCount(), 0);
        QCOMPARE(desk.text("emptyTitle"), "All done");
        desk.document.undoStack().undo();
        type("a");
        desk.settle();
        QCOMPARE(desk.decisions().size(), 4U);
    }

    void showsTheCard()
    {
        Desk desk;
        desk.learn();
        type("s ");
        QVERIFY(desk.shows("Cat", "Dog"));
        QVERIFY(desk.text("subjectBox").contains("It purrs."));
        QVERIFY(desk.text("objectBox").contains("Animal"));
        QVERIFY(desk.text("figures").contains("not a probability"));
        const auto weights = desk.window.findChildren<QLabel*>("weight");
        QVERIFY(weights[0]->text().contains("+1"));
        QVERIFY(weights[1]->text().contains("missing"));
        type("s");
        QVERIFY(desk.text("objectBox").contains("&lt;b&gt;Stone&lt;/b&gt; %1"));
    }

    void acceptingSettlesOthersUntilUndone()
    {
        Desk desk;
        desk.learn();
        QCOMPARE(desk.text("impactHeadline"), "Nothing breaks");
        QVERIFY(desk.details().contains("Cat ≠ Fern"));
        const QSignalSpy resets(desk.queue()->model(), &QAbstractItemModel::modelReset);
        type("a");
        QVERIFY(desk.shows("Cat", "Dog"));
        desk.settle();
        QCOMPARE(desk.page->openCount(), 2);
        QCOMPARE(desk.decisionsPage->count(), 1);
        desk.document.undoStack().undo();
        QVERIFY(desk.shows("Animal", "Plant"));
        desk.settle();
        QCOMPARE(desk.page->openCount(), 4);
        QVERIFY(desk.shows("Animal", "Plant"));
        desk.document.undoStack().redo();
        desk.settle();
        QVERIFY(desk.shows("Cat", "Dog"));
        QVERIFY(resets.isEmpty());
    }

    void rejectingRulesOutWhatWouldEntailItUntilUndone()
    {
        Desk desk;
        desk.page->addRun({.proposals = {desk.disjoint("Cat", "Fern"), desk.disjoint("Plant", "Animal"),
                                         desk.disjoint("Dog", "Plant"), desk.disjoint("Cat", "Plant"),
                                         desk.disjoint("Dog", "Stone")}});
        desk.settle();
        type("r");
        QVERIFY(desk.shows("Dog", "Plant"));
        type("u");
        QVERIFY(desk.shows("Dog", "Stone"));
        desk.settle();
        QCOMPARE(desk.page->openCount(), 1);
        desk.document.undoStack().setIndex(0);
        desk.settle();
        QCOMPARE(desk.page->openCount(), 5);
        type("u");
        desk.settle();
        QCOMPARE(desk.page->openCount(), 4);
    }

    void theQueueFollowsTheLabelLanguage()
    {
        Desk desk;
        desk.learn();
        type("sssekept");
        desk.document.setLanguages({Names::shortIris});
        QCOMPARE(desk.queue()->currentIndex().data().toString().simplified(), "Dog ≠ Stone");
        QCOMPARE(desk.rationale(), "kept");
    }

    void narrowTablesKeepTheNames()
    {
        Desk desk;
        desk.learn();
        type("u");
        desk.settle();
        const auto* decisions = desk.find<QTableView>("decisionList");
        desk.window.resize(desk.window.minimumSizeHint());
        QTRY_VERIFY(desk.queue()->isColumnHidden(QueueModel::FigureColumn));
        QTRY_VERIFY(decisions->isColumnHidden(DecisionsModel::ConfidenceColumn));
        desk.window.resize(4000, 600);
        QTRY_COMPARE(desk.queue()->horizontalHeader()->hiddenSectionCount(), 0);
        QTRY_COMPARE(decisions->horizontalHeader()->hiddenSectionCount(), 0);
    }

    void aRationaleStaysWithItsProposal()
    {
        Desk desk;
        desk.learn();
        type("ea rare use");
        press(Qt::Key_Return, Qt::ShiftModifier);
        type("sure");
        press(Qt::Key_Escape);
        QVERIFY(desk.decisions().empty());
        type("su");
        QCOMPARE(desk.rationaleOf(desk.disjoint("Cat", "Fern")), "");
        clickRow(desk.queue(), 0);
        type("r");
        QCOMPARE(desk.rationaleOf(desk.disjoint("Animal", "Plant")), "a rare use\nsure");
        QCOMPARE(desk.rationale(), "");
        desk.document.undoStack().undo();
        QCOMPARE(desk.rationale(), "a rare use\nsure");
    }

    void aNewRunDisturbsNothing()
    {
        Desk desk;
        desk.learn();
        type("sehalf");
        desk.page->addRun({.proposals = {desk.disjoint("Fern", "Stone"), desk.disjoint("Cat", "Fern")},
                           .diagnostics = {{"Some were cut."}}});
        desk.settle();
        type(" a word");
        QVERIFY(desk.shows("Cat", "Fern"));
        QCOMPARE(desk.rationale(), "half a word");
        QCOMPARE(desk.page->openCount(), 5);
        QCOMPARE(desk.text("diagnostics"), "Some were cut.");
    }

    void heldAndModifiedKeysDecideNothing()
    {
        Desk desk;
        desk.learn();
        QKeyEvent held(QEvent::KeyPress, Qt::Key_A, {}, "a", true);
        QApplication::sendEvent(QApplication::focusWidget(), &held);
        press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(desk.decisions().empty());
    }

    void filteringDecidesNothing()
    {
        Desk desk;
        desk.learn();
        desk.find<QLineEdit>("queueFilter")->setFocus();
        type("fern aurus");
        QCOMPARE(desk.text("emptyTitle"), "Nothing matches");
        for (int i = 0; i < 5; ++i)
            press(Qt::Key_Backspace);
        QCOMPARE(desk.text("queueCount"), "1 of 4 left");
        QVERIFY(desk.decisions().empty());
        press(Qt::Key_Return);
        type("u");
        QCOMPARE(desk.decisions().at(0).id, desk.disjoint("Cat", "Fern").id);

        desk.find<QLineEdit>("queueFilter")->setText("dog");
        desk.document.undoStack().undo();
        QVERIFY(desk.shows("Cat", "Fern"));
    }

    void decidesInBulkAsOneStep()
    {
        Desk desk;
        desk.learn();
        press(Qt::Key_Return);
        type("own");
        clickRow(desk.queue(), 2, Qt::ControlModifier);
        QVERIFY(desk.text("sentence").startsWith("2 proposal"));
        type("eshared");
        QTest::mouseClick(desk.find<QAbstractButton>("reject"), Qt::LeftButton);
        QCOMPARE(desk.rationaleOf(desk.disjoint("Animal", "Plant")), "own");
        QCOMPARE(desk.rationaleOf(desk.disjoint("Cat", "Dog")), "shared");
        QVERIFY(desk.shows("Cat", "Fern"));
        QCOMPARE(desk.document.undoStack().count(), 1);
        desk.document.undoStack().undo();
        QVERIFY(!desk.document.isModified());
        QCOMPARE(desk.page->openCount(), 4);
    }

    void showsWhyADecisionFails()
    {
        Desk desk;
        desk.page->addRun({.proposals = {desk.disjoint("Cat", "Unicorn")}});
        type("a");
        desk.settle();
        QVERIFY(desk.text("reviewError").contains("Unicorn"));
        QCOMPARE(desk.page->openCount(), 1);
    }

    void asksForTheReviewerOnce()
    {
        QSettings().remove("reviewer");
        Desk desk;
        desk.learn();
        QTimer::singleShot(0, &desk.window, [&] {
            QTest::keyClicks(desk.find<QLineEdit>("reviewerName"), "0000-0000-0000-000X");
            QTest::keyClick(desk.find<QLineEdit>("reviewerName"), Qt::Key_Return);
        });
        QTest::keyClicks(desk.queue(), "rr");
        QCOMPARE(desk.decisions().at(1).review.reviewer, "https://orcid.org/0000-0000-0000-000X");
    }

    void reopensFromTheRecord()
    {
        Desk desk;
        const std::vector<Proposal> proposals{desk.disjoint("Cat", "Dog"), desk.disjoint("Cat", "Fern")};
        desk.document.edit(decide(desk.document.ontology(), proposals, {Verdict::Accepted, "tester", "Plain."}), {});
        desk.settle();
        auto* table = desk.find<QTableView>("decisionList");
        QCOMPARE(table->model()->rowCount(), 2);
        QTest::keyClicks(desk.find<QLineEdit>("decisionFilter"), "fern");
        QCOMPARE(table->model()->rowCount(), 1);
        QVERIFY(desk.find<QTextBrowser>("decisionDetails")->toPlainText().contains("They share no subclass."));

        QTest::mouseClick(desk.find<QAbstractButton>("reopen"), Qt::LeftButton);
        desk.settle();
        QCOMPARE(desk.decisionsPage->count(), 1);
        QVERIFY(desk.shows("Cat", "Fern"));
        QVERIFY(desk.text("cardList").contains("They share no subclass."));
        QCOMPARE(desk.rationale(), "Plain.");
        desk.document.undoStack().undo();
        QCOMPARE(desk.page->openCount(), 0);
    }
};

QTEST_MAIN(ReviewPageTest)
#include "reviewpage_test.moc"
