#include "widgets/review/reviewpage.h"

#include "model/review/rating.h"
#include "model/review/relation.h"
#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "widgets/charts/scatterchart.h"
#include "widgets/review/decisionspage.h"
#include "widgets/review/queuemodel.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QChart>
#include <QComboBox>
#include <QDialog>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QShortcut>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray zooClasses = R"(
    <http://example.org/zoo> a owl:Ontology .
    :Animal a owl:Class . :Plant a owl:Class . :Stone a owl:Class ; rdfs:label "<b>Stone</b> %1" .
    :Cat a owl:Class ; rdfs:subClassOf :Animal ; rdfs:comment "It purrs." .
    :Dog a owl:Class ; rdfs:subClassOf :Animal .
    :Fern a owl:Class ; rdfs:subClassOf :Plant .
)";

/// Both pages on one document in an active window.
struct Desk {
    explicit Desk(const QByteArray& more = {}) : document({.ontology = ontologyOf(zooClasses + more)}, jobs)
    {
        auto* layout = new QHBoxLayout(&window);
        layout->addWidget(page);
        layout->addWidget(decisionsPage);
        window.show();
        window.activateWindow();
        page->setFocus();
        [&] { QVERIFY(QTest::qWaitForWindowActive(&window)); }();
        new QAbstractItemModelTester(queue()->model(), &window);
        new QAbstractItemModelTester(find<QTableView>("decisionList")->model(), &window);
    }

    Proposal disjoint(const char* subject, const char* object) const
    {
        const TermId left = zoo(document.ontology(), subject);
        const TermId right = zoo(document.ontology(), object);
        Proposal proposal = makeProposal(document.names(), ProposalKind::Disjointness, left, right,
                                         {make(Construct::DisjointClasses, namedClass(left), namedClass(right))});
        proposal.learner = "disjointness";
        proposal.confidence = 0.9;
        proposal.evidence = {{"overlap", "Overlap", "They share no subclass.", 0.0, 1.5},
                             {"wordnet", "WordNet", "A name is unknown.", std::nullopt, 0}};
        return proposal;
    }

    Proposal subclass(const char* subject, const char* object) const
    {
        const TermId lower = zoo(document.ontology(), subject);
        const TermId upper = zoo(document.ontology(), object);
        return makeProposal(document.names(), ProposalKind::Subclass, lower, upper,
                            {make(Construct::SubClassOf, namedClass(lower), namedClass(upper))});
    }

    Proposal relation(const char* subject, const char* object, double count, double lift) const
    {
        Proposal proposal =
            RelationProposer(document.names())
                .propose(zoo(document.ontology(), subject), zoo(document.ontology(), object), {"chases"});
        proposal.confidence = count / 10;
        proposal.measures = {{"count", "Count", count}, {"lift", "Lift", lift}};
        proposal.passages = {{.text = "A <i>dog</i> chases."}};
        return proposal;
    }

    void learn(const std::vector<Proposal>& proposals)
    {
        page->addRun({.proposals = proposals});
        settle();
    }

    void learn()
    {
        learn({disjoint("Animal", "Plant"), disjoint("Cat", "Fern"), disjoint("Cat", "Dog"), disjoint("Dog", "Stone")});
    }

    QString details() const { return find<QTextBrowser>("impactDetails")->toPlainText(); }
    bool isFlagged(int row) const { return queue()->model()->index(row, 0).data(Qt::DecorationRole).isValid(); }
    void clickDetail(const QString& words) const
    {
        auto* browser = find<QTextBrowser>("impactDetails");
        QTextCursor cursor(browser->document());
        cursor.setPosition(int(details().indexOf(words)) + 1);
        QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->cursorRect(cursor).center());
    }

    void settle() const { QVERIFY(waitUntilIdle(jobs)); }
    template <typename Widget>
    Widget* find(const char* name) const
    {
        return window.findChild<Widget*>(name);
    }
    QTableView* queue() const { return find<QTableView>("queue"); }
    QString text(const char* name) const { return find<QLabel>(name)->text(); }
    QString rationale() const { return find<QPlainTextEdit>("rationaleField")->toPlainText(); }
    bool shows(const QString& first, const QString& second) const
    {
        return text("sentence").contains(first) && text("sentence").contains(second);
    }
    std::vector<Decision> decisions() const { return readDecisions(document.ontology()); }
    QString rationaleOf(const Proposal& proposal) const
    {
        const std::vector<Decision> all = decisions();
        const auto found = std::ranges::find(all, proposal.id, &Decision::id);
        return found == all.end() ? "undecided" : found->review.rationale;
    }

    Jobs jobs;
    Document document;
    QWidget window;
    ReviewPage* page = new ReviewPage(document);
    DecisionsPage* decisionsPage = new DecisionsPage(document);
};

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

void type(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
}

void clickRow(QTableView* table, int row, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers,
                      table->visualRect(table->model()->index(row, 0)).center());
}

} // namespace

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

    void aRelationIsRevisedRatedAndAccepted()
    {
        Desk desk;
        desk.learn({desk.relation("Dog", "Cat", 8, 1), desk.relation("Cat", "Fern", 2, 5)});
        QCOMPARE(desk.text("sentence"), "Every “Dog” chases some “Cat”.");
        QVERIFY(desk.text("passages").contains("&lt;i&gt;"));
        press(Qt::Key_P);
        press(Qt::Key_Backspace);
        press(Qt::Key_Return);
        press(Qt::Key_A);
        QVERIFY(desk.text("reviewError").contains("property"));

        press(Qt::Key_P);
        type("fears");
        press(Qt::Key_Return);
        press(Qt::Key_D);
        QCOMPARE(desk.text("sentence"), "Every “Cat” fears some “Dog”.");
        press(Qt::Key_F);
        press(Qt::Key_1);
        QCOMPARE(allRatings(desk.document.ontology()).at(0).mean(), 1);
        QVERIFY(desk.decisions().empty());
        press(Qt::Key_A);
        desk.settle();
        QCOMPARE(desk.decisions().at(0).axioms.first(),
                 "ObjectPropertyDomain(<http://example.org/zoo#fears> <http://example.org/zoo#Cat>)");
        QVERIFY(desk.shows("Cat", "Fern"));
    }

    void measuresSortTheQueueAndTheirChartSelects()
    {
        Desk desk;
        desk.learn({desk.relation("Dog", "Cat", 8, 1), desk.relation("Cat", "Fern", 2, 5)});
        QTest::keyClick(desk.find<QComboBox>("measure"), Qt::Key_Down);
        QCOMPARE(desk.queue()->model()->index(0, QueueModel::FigureColumn).data(), "5");
        QVERIFY(desk.shows("Cat", "Fern"));

        QTest::mouseClick(desk.find<QAbstractButton>("showChart"), Qt::LeftButton);
        QCoreApplication::processEvents();
        auto* chart = desk.find<ScatterChart>("pairChart");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->placeOf(1));
        QVERIFY(desk.shows("Dog", "Cat"));

        chart->window()->setPalette(QPalette(Qt::black));
        const auto* drawn = qobject_cast<QChart*>(chart->items().constLast()->topLevelItem()->toGraphicsObject());
        QTRY_COMPARE(drawn->axes().first()->gridLineColor(), chart->window()->palette().color(QPalette::Window));
    }
};

QTEST_MAIN(ReviewPageTest)
#include "reviewpage_test.moc"
