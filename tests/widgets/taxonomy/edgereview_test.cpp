#include "model/owl/hierarchy.h"
#include "tests/support/gui/reviewdesk.h"
#include "tests/support/tablemethod.h"
#include "widgets/run/runform.h"

#include <QFileDialog>
#include <QMessageBox>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const TaxonomyLearner& learner()
{
    static const TaxonomyLearner believer = learnerBelieving(
        {{"sea lion", "seal", 0.9}, {"sea lion", "cat", 0.5}, {"seal", "animal", 0.8}, {"moss", "plant", 0.2}});
    return believer;
}

void learnTerms(Desk& desk)
{
    desk.page->addRun(runLearner(learner(), {}, desk.document.ontology(),
                                 {{"term", QStringList{"sea lion", "seal", "moss", "kelp"}}}, {}));
    desk.settle();
}

QString parentsOf(const Desk& desk, const char* name)
{
    QStringList labels;
    for (const TermId parent : assertedParents(desk.document.ontology(), zoo(desk.document.ontology(), name)))
        labels << desk.document.names().label(parent);
    return labels.join(',');
}

void pressIn(const Desk& desk, const char* dialog, const QString& text)
{
    auto* field = desk.find<QDialog>(dialog)->findChild<QLineEdit*>("parentSearch");
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    desk.settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void pressOnQueue(const Desk& desk, Qt::Key key)
{
    QTest::keyClick(desk.queue(), key);
    desk.settle();
}

void pickFile(const Desk& desk, const char* button, const QString& path)
{
    desk.find<QAbstractButton>(button)->click();
    auto* dialog = desk.window.findChild<QFileDialog*>();
    emit dialog->fileSelected(path);
    delete dialog;
    desk.settle();
}

} // namespace

class EdgeReviewTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_scratch.path("settings"));
        QSettings().setValue("reviewer", "annotator-1");
    }

    void theFormTakesPastedTerms()
    {
        Desk desk;
        RunForm form(desk.document, learner().describe(), noTerm, nullptr, {{"term", QStringList{"sea lion", "seal"}}});
        const QSignalSpy submitted(&form, &RunForm::submitted);
        form.accept();
        desk.settle();
        const RunResult run = runLearner(learner(), {}, desk.document.ontology(), submitted.at(0).at(0).toMap(), {});
        QCOMPARE(run.proposals.size(), 2U);
        QCOMPARE(run.arguments["min-confidence"], QVariant(QString("")));
    }

    void anEdgeBetweenTermsIsReversedAndUndone()
    {
        Desk desk;
        learnTerms(desk);
        QCOMPARE(desk.text("sentence"), "Every “sea lion” is a kind of “seal”.");
        QVERIFY(desk.text("subjectBox").contains("A new term"));
        pressOnQueue(desk, Qt::Key_D);
        QCOMPARE(desk.text("sentence"), "Every “seal” is a kind of “sea lion”.");
        pressOnQueue(desk, Qt::Key_A);
        QCOMPARE(parentsOf(desk, "Seal"), "sea lion");
        desk.document.undoStack().undo();
        desk.settle();
        QVERIFY(!desk.document.ontology().isClass(zoo(desk.document.ontology(), "Seal")));
        QCOMPARE(desk.page->openCount(), 2);
    }

    void anotherParentIsChosenAndACycleFlagged()
    {
        Desk desk;
        learnTerms(desk);
        pressOnQueue(desk, Qt::Key_P);
        pressIn(desk, "parentDialog", {});
        QVERIFY(desk.shows("sea lion", "Cat"));
        pressOnQueue(desk, Qt::Key_P);
        pressIn(desk, "parentDialog", {});
        QVERIFY(desk.shows("sea lion", "seal"));
        pressOnQueue(desk, Qt::Key_A);
        pressOnQueue(desk, Qt::Key_P);
        pressIn(desk, "parentDialog", "sea l");
        QVERIFY(desk.text("impactHeadline").contains("cycle"));
        QVERIFY(desk.isFlagged(0));
    }

    void unplacedTermsArePlaced()
    {
        Desk desk;
        learnTerms(desk);
        auto* button = desk.find<QAbstractButton>("showUnplaced");
        QCOMPARE(button->text(), "2 Unplaced…");
        button->click();
        pressIn(desk, "unplacedDialog", {});
        QCOMPARE(parentsOf(desk, "Moss"), "Plant");
        pressIn(desk, "unplacedDialog", "seal");
        QCOMPARE(parentsOf(desk, "Kelp"), "seal");
        QVERIFY(!button->isEnabled());
        QCOMPARE(desk.page->openCount(), 2);
        desk.document.undoStack().undo();
        QCOMPARE(button->text(), "1 Unplaced…");
    }

    void theTaxonomyIsSavedAndCompared()
    {
        Desk desk;
        learnTerms(desk);
        pressOnQueue(desk, Qt::Key_R);
        const QString path = m_scratch.path("taxonomy.ttl");
        pickFile(desk, "saveTaxonomy", path);
        QCOMPARE(openOntology(path).ontology->graph().withPredicate("rdfs:subClassOf"_term).size(), 1U);
        pickFile(desk, "compareTaxonomy", path);
        QVERIFY(desk.window.findChild<QMessageBox*>()->text().contains("0.667"));
    }
};

QTEST_MAIN(EdgeReviewTest)
#include "edgereview_test.moc"
