#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "widgets/usage/usagelist.h"
#include "widgets/usage/usagepage.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray pond = R"(
    :eats a owl:ObjectProperty . :source a owl:AnnotationProperty . :kilos a rdfs:Datatype .
    :Fish a owl:Class ; rdfs:comment "swims" ; owl:disjointWith :Bird . :Bird owl:disjointWith :Fish .
    :Pike rdfs:subClassOf :Fish . :carp rdfs:subClassOf :Fish ; rdfs:comment "3"^^:kilos .
    :Heron rdfs:subClassOf :Bird ,
        [ owl:onProperty :eats ; owl:someValuesFrom [ owl:unionOf ( :Frog :Fish ) ] ] .
    [ owl:onProperty :eats ; owl:allValuesFrom :Fish ; rdfs:subClassOf :Hunter ] .
    [ a owl:AllDisjointClasses ; owl:members ( :Frog :Reed :Fish ) ] .
    [ a owl:Axiom ; owl:annotatedSource :Heron ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget :Bird ;
      :source :Fish ] .
    :wanda a :Fish . :harry :eats :wanda .
)";

QStringList linesOf(const char* name)
{
    const OntologyPtr ontology = ontologyOf(pond);
    const Names names(*ontology);
    const TermId entity = zoo(*ontology, name);
    QStringList lines;
    for (const UsageGroup& group : usagesOf(names, Collation(), entity, {})) {
        for (const Axiom& axiom : group.axioms)
            lines << (group.isOwn ? "* " : "") + usageText(names, axiom, entity);
    }
    return lines;
}

} // namespace

class UsagePageTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryMentionOnce()
    {
        QCOMPARE(linesOf("Fish"),
                 (QStringList{"* Bird DisjointWith Fish", "* DisjointClasses: Fish, Frog, Reed", "* Class: Fish",
                              "* Fish rdfs:comment \"swims\"", "carp SubClassOf Fish",
                              "Heron SubClassOf Bird  [source Fish]", "Heron SubClassOf eats some (Fish or Frog)",
                              "Pike SubClassOf Fish", "eats only Fish SubClassOf Hunter", "wanda Type Fish"}));
        QCOMPARE(linesOf("eats"), (QStringList{"* ObjectProperty: eats", "Heron SubClassOf eats some (Fish or Frog)",
                                               "eats only Fish SubClassOf Hunter", "harry eats wanda"}));
        QCOMPARE(linesOf("source").last(), "Heron SubClassOf Bird  [source Fish]");
        QCOMPARE(linesOf("kilos").last(), "carp rdfs:comment \"3\"^^kilos");
    }

    void followsEditsAndLeadsOn()
    {
        Jobs jobs;
        Document document({.ontology = ontologyOf(pond)}, jobs);
        const auto term = [&](const char* name) { return zoo(document.ontology(), name); };
        UsagePage page(document);
        auto& list = *page.findChild<UsageList*>();
        auto& model = *page.findChild<UsageModel*>();
        const QAbstractItemModelTester tester(&model);
        page.setEntity(term("Hunter"));
        QVERIFY(waitUntilIdle(jobs));
        QCOMPARE(model.axiomCount(), 0);
        page.resize(600, 400);
        page.show();
        QVERIFY(waitUntilIdle(jobs));
        QCOMPARE(model.axiomCount(), 1);

        document.edit(document.ontology().own().effectOf({{term("Pike"), "rdfs:subClassOf"_term, term("Hunter")}}), {});
        QVERIFY(waitUntilIdle(jobs));
        QCOMPARE(model.index(0, 0).data(), "SubClassOf, elsewhere (2)");
        const QSignalSpy activated(&page, &UsagePage::entityActivated);
        const QRect first = list.visualRect(model.index(0, 0, model.index(0, 0)));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {first.left() + 10, first.center().y()});
        QTest::keyClick(&list, Qt::Key_Down);
        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(activated.size(), 2);
        QCOMPARE(activated[0][0].toUInt(), term("Pike"));
        QCOMPARE(activated[1][0].toUInt(), term("eats"));

        document.undoStack().undo();
        QVERIFY(waitUntilIdle(jobs));
        QCOMPARE(model.axiomCount(), 1);
    }
};

QTEST_MAIN(UsagePageTest)
#include "usagepage_test.moc"
