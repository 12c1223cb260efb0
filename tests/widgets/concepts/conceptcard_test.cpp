#include "model/review/concept.h"
#include "tests/support/gui/reviewdesk.h"

#include <QTextDocumentFragment>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray facts = R"(
    :felix a :Cat ; :chases :rex . :kitty a :Cat . :tom a :Cat ; :chases :rex . :rex a :Dog ; :chases :tom .
)";

QString iri(const char* name)
{
    return QString("http://example.org/zoo#") + name;
}

struct ConceptDesk : Desk {
    /// With a folder of ABoxes, the ontology itself has no individuals.
    explicit ConceptDesk(const QString& aboxes = {})
        : Desk(aboxes.isEmpty() ? ":chases a owl:ObjectProperty ." + facts : QByteArray())
    {
        const ConceptProposer proposer(document.ontology());
        const ConceptDraft hunter{.definition = QString("ObjectIntersectionOf(<%1> ObjectSomeValuesFrom(<%2> <%3>))")
                                                    .arg(iri("Cat"), iri("chases"), iri("Dog")),
                                  .classes = {iri("Cat")},
                                  .individuals = {iri("felix"), iri("tom")},
                                  .otherNames = {"Brave cat"}};
        const ConceptDraft pet{.kind = ConceptDraft::Kind::Generalisation,
                               .definition = QString("ObjectUnionOf(<%1> <%2>)").arg(iri("Cat"), iri("Dog")),
                               .classes = {iri("Cat"), iri("Dog")},
                               .individuals = {iri("felix"), iri("kitty"), iri("rex"), iri("tom")}};
        page->addRun({.arguments = {{"abox", aboxes.isEmpty() ? QStringList() : QStringList{aboxes}}},
                      .proposals = {proposer.propose({iri("Hunter"), "Hunter"}, hunter),
                                    proposer.propose({iri("Pet"), "Pet"}, pet)}});
        settle();
    }

    QStringList rows(const char* table, int column = 0) const
    {
        const QAbstractItemModel& model = *find<QTableView>(table)->model();
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts << model.index(row, column).data().toString();
        return texts;
    }

    QString plain(const char* label) const { return QTextDocumentFragment::fromHtml(text(label)).toPlainText(); }
    QString definition() const { return find<QPlainTextEdit>("conceptDefinition")->toPlainText(); }

    void enter(Qt::Key field, const QString& words) const
    {
        press(field);
        press(Qt::Key_A, Qt::ControlModifier);
        type(words);
        act(Qt::Key_Return);
    }

    void act(Qt::Key key) const
    {
        press(key);
        settle();
    }

    bool isAsserted(const char* individual, const char* cls) const
    {
        const Ontology& ontology = document.ontology();
        return ontology.graph().contains({zoo(ontology, individual), "rdf:type"_term, zoo(ontology, cls)});
    }
};

} // namespace

class ConceptCardTest : public QObject {
    Q_OBJECT

    Scratch m_settings;

private slots:
    void initTestCase()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path("config"));
        QSettings().setValue("reviewer", "annotator-1");
    }

    void showsMembersNearMissesAndPlace()
    {
        const ConceptDesk desk;
        QCOMPARE(desk.definition(), "Cat and (chases some Dog)");
        QCOMPARE(desk.rows("members"), QStringList({"felix", "tom"}));
        QCOMPARE(desk.rows("nearMisses"), QStringList{"kitty"});
        QCOMPARE(desk.rows("nearMisses", 1), QStringList{"fails: chases some Dog"});
        QCOMPARE(desk.plain("conceptPlace"), "Under Cat");
        QVERIFY(desk.find<QWidget>("shareChart")
                    ->accessibleDescription()
                    .startsWith("chases value rex: 100% of the members, 0%"));
    }

    void renamesRedefinesAndClassifiesInOneUndoStep()
    {
        ConceptDesk desk;
        desk.enter(Qt::Key_N, "Chaser");
        desk.enter(Qt::Key_D, "Animal and chases some Animal");
        QCOMPARE(desk.rows("members"), QStringList({"felix", "rex", "tom"}));
        QCOMPARE(desk.plain("conceptPlace"), "Under Animal");
        QVERIFY(desk.decisions().empty());
        desk.act(Qt::Key_C);
        desk.act(Qt::Key_A);
        QVERIFY(desk.isAsserted("rex", "Chaser"));
        QCOMPARE(desk.document.undoStack().count(), 1);
        desk.document.undoStack().undo();
        QVERIFY(!desk.document.isModified());
    }

    void acceptsNeitherABadDefinitionNorATakenName()
    {
        const ConceptDesk desk;
        desk.enter(Qt::Key_D, "Cat and chases some Mouse");
        QVERIFY(desk.plain("definitionProblem").contains("Mouse"));
        QCOMPARE(desk.find<QPlainTextEdit>("conceptDefinition")->extraSelections().value(0).cursor.selectedText(),
                 "Mouse");
        desk.act(Qt::Key_A);
        QCOMPARE(desk.text("reviewError"), "Correct the definition first.");
        desk.enter(Qt::Key_D, "Cat and chases some Animal");
        desk.enter(Qt::Key_N, "Dog");
        desk.act(Qt::Key_A);
        QVERIFY(desk.decisions().empty());
        desk.act(Qt::Key_1);
        QVERIFY(desk.text("sentence").contains("Brave cat"));
        desk.act(Qt::Key_A);
        QCOMPARE(desk.decisions().size(), 1U);
    }

    void aDroppedMemberStaysOutWhateverIsTyped()
    {
        const ConceptDesk desk;
        press(Qt::Key_L);
        desk.act(Qt::Key_Delete);
        press(Qt::Key_Escape);
        desk.enter(Qt::Key_D, "Dog");
        desk.enter(Qt::Key_D, "Cat");
        press(Qt::Key_L);
        desk.act(Qt::Key_A);
        QVERIFY(desk.isAsserted("tom", "Hunter") && desk.isAsserted("kitty", "Hunter"));
        QVERIFY(!desk.isAsserted("felix", "Hunter"));
    }

    void theFirstDefinitionBringsTheClassesBack()
    {
        const ConceptDesk desk;
        desk.act(Qt::Key_S);
        desk.enter(Qt::Key_D, "Dog");
        QCOMPARE(desk.rows("members"), QStringList{"rex"});
        desk.enter(Qt::Key_D, "Dog or Cat");
        QCOMPARE(desk.rows("members"), QStringList({"Cat", "Dog"}));
        QVERIFY(desk.plain("conceptPlace").endsWith("Above Cat, Dog"));
    }

    void keepsAnEditWhenMovingOn()
    {
        const ConceptDesk desk;
        press(Qt::Key_N);
        type("Chaser");
        clickRow(desk.queue(), 1);
        desk.settle();
        QCOMPARE(desk.find<QLineEdit>("conceptName")->text(), "Pet");
        clickRow(desk.queue(), 0);
        desk.settle();
        QCOMPARE(desk.find<QLineEdit>("conceptName")->text(), "Chaser");
    }

    void completesTheNamesOfAboxes()
    {
        const Scratch scratch;
        scratch.write("aboxes/one.ttl", turtle(facts));
        const ConceptDesk desk(scratch.path("aboxes"));
        press(Qt::Key_D);
        press(Qt::Key_A, Qt::ControlModifier);
        type("ch\t value to\t");
        QCOMPARE(desk.definition(), "chases value tom");
        QTRY_COMPARE(desk.rows("members"), QStringList{"rex"});

        type(" and a\t");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(desk.definition(), "chases value tom and Animal");
        QVERIFY(desk.decisions().empty());
    }
};

QTEST_MAIN(ConceptCardTest)
#include "conceptcard_test.moc"
