#include "tests/support/gui/reviewdesk.h"
#include "widgets/matrix/matrixgrid.h"
#include "widgets/matrix/matrixpage.h"

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray moreAnimals =
    ":Eel a owl:Class ; rdfs:subClassOf :Animal . :Fox a owl:Class ; rdfs:subClassOf :Animal .";

QByteArray stones(int count)
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += ":S" + QByteArray::number(number) + " a owl:Class ; rdfs:subClassOf :Stone .\n";
    return text;
}

/// For animals, the rows are Cat, Dog and Eel, and the columns Fox, Eel and Dog.
struct MatrixDesk : Desk {
    explicit MatrixDesk(const QByteArray& more = {}, const char* parent = "Animal") : Desk(moreAnimals + more)
    {
        page->hide();
        decisionsPage->hide();
        window.layout()->addWidget(matrix);
        window.resize(1100, 650);
        matrix->show();
        matrix->setFocus();
        matrix->showChildrenOf(zoo(document.ontology(), parent));
        settle();
    }

    void click(int row, int column, Qt::KeyboardModifiers modifiers = {}) const
    {
        const auto* grid = matrix->findChild<MatrixGrid*>();
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, modifiers, grid->cellRect(row, column).center());
    }
    void decide(const QString& keys) const
    {
        type(keys);
        settle();
    }
    bool counts(const QString& words) const
    {
        return find<QWidget>("matrixLegend")->accessibleDescription().contains(words);
    }
    bool marks(int count) const { return text("matrixScope").endsWith(": " + QString::number(count)); }

    MatrixPage* matrix = new MatrixPage(document, page->queue());
};

} // namespace

class MatrixPageTest : public QObject {
    Q_OBJECT

    Scratch m_settings;

private slots:
    void init()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path("config"));
        QSettings().setValue("reviewer", "tester");
    }

    void aWholeGroupIsOneAxiomAndOneUndoStep()
    {
        MatrixDesk desk;
        QVERIFY(desk.counts("6 open"));
        press(Qt::Key_A, Qt::ControlModifier);
        type("especies");
        press(Qt::Key_Return);
        desk.decide("a");
        QVERIFY(desk.counts("6 asserted"));
        QCOMPARE(desk.decisions().size(), 6U);
        QCOMPARE(desk.decisions().back().review.rationale, "species");
        QCOMPARE(desk.document.ontology().graph().withPredicate("owl:members"_term).size(), 1U);
        QCOMPARE(desk.document.undoStack().count(), 1);
        desk.document.undoStack().undo();
        desk.settle();
        QVERIFY(desk.counts("6 open"));
    }

    void keysDecidePairAfterPair()
    {
        const MatrixDesk desk;
        QVERIFY(desk.text("pairSentence").contains("“Cat” and “Fox”"));
        QVERIFY(desk.text("pairDetails").contains("<tr>"));
        desk.decide("ru");
        QVERIFY(desk.counts("1 rejected") && desk.counts("1 unsure"));
        QVERIFY(desk.text("pairSentence").contains("“Cat” and “Dog”"));
        press(Qt::Key_Home);
        desk.decide("a");
        QVERIFY(desk.counts("0 asserted"));
        press(Qt::Key_Right);
        desk.decide("a");
        QVERIFY(desk.counts("1 asserted") && desk.counts("0 unsure"));
    }

    void marksByKeysAndMouse()
    {
        const MatrixDesk desk(":Cat owl:disjointWith :Dog .");
        type("l");
        QVERIFY(desk.marks(2));
        type("c");
        QVERIFY(desk.marks(3));
        press(Qt::Key_Escape);
        press(Qt::Key_Down, Qt::ShiftModifier);
        press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(desk.marks(4));
        desk.click(2, -1);
        QVERIFY(desk.marks(3));
        desk.click(0, 0);
        desk.click(1, 1, Qt::ControlModifier);
        QVERIFY(desk.marks(2));
        type(QString(16, '-'));
        QVERIFY(desk.marks(5));
    }

    void markingNothingDecidesNothing()
    {
        const MatrixDesk desk(":Cat owl:disjointWith :Dog, :Eel, :Fox .");
        desk.click(0, -1);
        QVERIFY(desk.marks(0));
        desk.decide("r");
        QVERIFY(desk.decisions().empty());
    }

    void aConflictAsksFirst()
    {
        const MatrixDesk desk(":eats a owl:ObjectProperty ; rdfs:range :Eel . :Plant rdfs:subClassOf "
                              "[ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Fox ] .");
        press(Qt::Key_A, Qt::ControlModifier);
        desk.decide("a");
        desk.decide("a");
        QVERIFY(desk.decisions().empty());
        desk.decide("t");
        QVERIFY(desk.counts("5 asserted") && desk.counts("1 open"));
    }

    void aConflictThatArisesOnlyTogetherIsCaught()
    {
        const MatrixDesk desk(":Plant rdfs:subClassOf :Cat, [ a owl:Class ; owl:unionOf (:Dog :Eel) ] .");
        desk.decide("l");
        QVERIFY2(desk.matrix->findChild<QTextBrowser*>("impactDetails")->toPlainText().contains("Only together"),
                 qPrintable(desk.matrix->findChild<QLabel*>("impactHeadline")->text()));
        desk.decide("a");
        QVERIFY(desk.decisions().empty());
        desk.decide("y");
        QCOMPARE(desk.decisions().size(), 3U);
    }

    void aLargeVerdictIsRecordedByAJob()
    {
        MatrixDesk desk(stones(30), "Stone");
        press(Qt::Key_A, Qt::ControlModifier);
        desk.decide("r");
        QVERIFY(desk.counts("435 rejected"));
        QCOMPARE(desk.document.undoStack().count(), 1);
    }

    void saysWhyThereIsNoMatrix()
    {
        const MatrixDesk desk(stones(maxSiblings + 1), "Stone");
        QVERIFY(desk.matrix->findChild<QLabel*>("emptyText")->text().contains("at most 400"));
        desk.matrix->showChildrenOf(zoo(desk.document.ontology(), "Plant"));
        desk.decide("a");
        QCOMPARE(desk.matrix->findChild<QLabel*>("emptyTitle")->text(), "No pairs");
    }

    void theCardAsksForItsMatrix()
    {
        Desk desk;
        desk.learn({desk.disjoint("Cat", "Fern"), desk.disjoint("Cat", "Dog")});
        const QSignalSpy requests(desk.page, &ReviewPage::matrixRequested);
        type("m");
        QVERIFY(desk.text("reviewError").contains("not siblings"));
        type("sm");
        QCOMPARE(requests.size(), 1);
        QCOMPARE(requests[0][0].value<TermId>(), zoo(desk.document.ontology(), "Animal"));
    }
};

QTEST_MAIN(MatrixPageTest)
#include "matrixpage_test.moc"
