#include "model/review/decision.h"
#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "widgets/entity/entitypage.h"

#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTest>
#include <QTextBrowser>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray animals = R"(
    :eats a owl:ObjectProperty , owl:TransitiveProperty ; rdfs:domain :Animal .
    :Food a owl:Class . :Dog a owl:Class . :Pet a owl:Class . :Stone a owl:Class .
    :Animal a owl:Class ; rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Food ] .
    :Cat a owl:Class ; rdfs:subClassOf :Animal ; rdfs:comment "<b>Purrs</b> 100%1" ; rdfs:label "cat"@en .
    :Stone owl:disjointWith :Cat .
    [ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Stone ] rdfs:subClassOf :Pet .
    :tom a owl:NamedIndividual , :Cat ; :eats :jerry .
)";

struct Viewing {
    explicit Viewing(OntologyPtr ontology) : document({.ontology = std::move(ontology)}, jobs) { page.show(); }

    QTextBrowser& pane(const char* name) const { return *page.findChild<QTextBrowser*>(name); }
    QString text(const char* name) const
    {
        return waitUntilIdle(jobs) ? pane(name).toPlainText().simplified() : QString();
    }
    QString textOf(const char* entity, const char* name = "description")
    {
        page.setEntity(zoo(document.ontology(), entity));
        return text(name);
    }
    QTextCursor find(const QString& words) const { return pane("description").document()->find(words); }
    void click(const QString& words) const
    {
        QTextCursor inside = find(words);
        inside.setPosition(inside.selectionStart() + 1);
        QTextBrowser& browser = pane("description");
        browser.setTextCursor(inside);
        QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect(inside).center());
    }
    void decideOnCatAnd(const char* other, const Review& review)
    {
        const TermId cat = zoo(document.ontology(), "Cat");
        const TermId second = zoo(document.ontology(), other);
        const std::array proposals{
            makeProposal(document.names(), ProposalKind::Disjointness, cat, second,
                         {make(Construct::DisjointClasses, namedClass(cat), namedClass(second))})};
        document.edit(decide(document.ontology(), proposals, review), "decide");
    }

    Jobs jobs;
    Document document;
    EntityPage page{document};
};

} // namespace

class EntityPageTest : public QObject {
    Q_OBJECT

private slots:
    void ontoCleanTagsAreSetInheritedAndUndone()
    {
        Viewing viewing(ontologyOf(animals));
        auto* unity = viewing.page.findChild<QComboBox*>("unity");
        const auto* meaning = viewing.page.findChild<QLabel*>("unityMeaning");
        QVERIFY(!unity->isVisible());
        viewing.textOf("Animal");
        QTest::keyClick(unity, Qt::Key_Down);
        QVERIFY(meaning->text().contains("Every member is a whole"));
        QCOMPARE(viewing.document.undoStack().undoText(), "Tag Animal with +U");

        viewing.textOf("Cat");
        QCOMPARE(unity->currentIndex(), 0);
        QVERIFY(meaning->text().contains("Inherits +U from “Animal”"));
        QTest::keyClick(unity, Qt::Key_End);
        QVERIFY(meaning->text().contains("conflicts with the ~U"));
        viewing.document.undoStack().undo();
        QCOMPARE(unity->currentIndex(), 0);
        viewing.textOf("eats");
        QVERIFY(!unity->isVisible());
    }

    void rightToLeftTextStaysBesideItsName()
    {
        Viewing viewing(ontologyOf(":Cat a owl:Class ; rdfs:label 'cat'@en , 'قطة'@ar ."));
        QVERIFY(viewing.textOf("Cat", "annotations").contains("قطة"));
        const QTextBrowser& pane = viewing.pane("annotations");
        QVERIFY(pane.cursorRect(pane.document()->find("قطة")).x() < pane.viewport()->width() * 2 / 3);
        QVERIFY(pane.toPlainText().contains("\u200E@ar"));
    }

    void namesTheImportThatDeclaresAnEntity()
    {
        const Scratch scratch;
        scratch.write("pets.ttl", turtle(":Cat a owl:Class . :Dog a owl:Class ."));
        const QString path = scratch.write("zoo.ttl", turtle("<urn:zoo> owl:imports <pets.ttl> . :Dog a owl:Class ."));
        Viewing view(openOntology(path).ontology);
        QVERIFY(view.textOf("Cat").startsWith("Imported From pets.ttl"));
        QVERIFY(!view.textOf("Dog").contains("Imported"));
    }

    void placesAConceptAmongOthers()
    {
        Viewing view(ontologyOf(R"(
            :pets skos:narrower :cats . :kittens skos:broader :cats . :mice a skos:Concept ; skos:related :cats .
            :cats skos:related :mice ; skos:scopeNote "Tame ones" ; skos:exactMatch <urn:felis> .)"));
        QCOMPARE(view.textOf("cats"),
                 "Broader pets Narrower kittens Related mice Exact Match urn:felis Types Property assertions");
        QCOMPARE(view.text("annotations"), "skos:scopeNote Tame ones");
    }

    void describesEachKindOfEntity()
    {
        Viewing view(ontologyOf(animals));
        QCOMPARE(view.textOf("Cat"), "Equivalent To SubClass Of Animal SubClass Of (Anonymous Ancestor) eats some Food "
                                     "from Animal Instances tom Disjoint With Stone");
        QVERIFY(view.textOf("Stone").contains("General class axioms eats some Stone SubClassOf Pet"));
        QCOMPARE(view.textOf("eats"), "Characteristics Transitive SubProperty Of Domains Animal Ranges");
        QCOMPARE(view.textOf("tom"), "Types cat Property assertions eats jerry");
    }

    void listsAMirroredDisjointnessOnce()
    {
        Viewing view(ontologyOf(animals + ":Cat owl:disjointWith :Stone ."));
        QVERIFY(view.textOf("Cat").endsWith("Disjoint With Stone"));
    }

    void showsAnnotationsAsText()
    {
        Viewing view(ontologyOf(animals));
        QCOMPARE(view.textOf("Cat", "annotations"), "rdfs:label cat @en rdfs:comment <b>Purrs</b> 100%1");
    }

    void presentsTheOntologyAtFirst()
    {
        const Viewing view(ontologyOf(animals + "<http://example.org/zoo> a owl:Ontology ; rdfs:comment 'A zoo' ."));
        QCOMPARE(view.text("annotations"), "rdfs:comment A zoo");
        QVERIFY(view.text("description").startsWith("Classes 6 Object properties 1"));
    }

    void linksLeadToEntities()
    {
        Viewing view(ontologyOf(animals));
        view.textOf("Cat");
        const QSignalSpy activated(&view.page, &EntityPage::entityActivated);
        view.click("Food");
        QCOMPARE(activated.size(), 1);
        QCOMPARE(activated[0][0].toUInt(), zoo(view.document.ontology(), "Food"));
    }

    void tellsOfDecisionsOnBothClasses()
    {
        Viewing view(ontologyOf(animals));
        view.textOf("Cat");
        view.decideOnCatAnd("Dog", {Verdict::Accepted, "tester", "Two species."});
        view.decideOnCatAnd("Pet", {Verdict::Rejected, "tester", "Many are both."});
        const QRegularExpression accepted("Disjoint With Dog Accepted · tester · .* Two species");
        const QRegularExpression rejected("not asserted cat DisjointWith Pet Rejected · tester · .* Many are both");
        QVERIFY(view.text("description").contains(accepted));
        for (const char* entity : {"Cat", "Pet"}) {
            QVERIFY(view.textOf(entity).contains(rejected));
            QVERIFY(!view.text("annotations").contains("ejected"));
        }
    }

    void setsOwnStatementsApartFromImported()
    {
        const OntologyPtr whole = ontologyOf(animals);
        const Triple imported{zoo(*whole, "Stone"), "owl:disjointWith"_term, zoo(*whole, "Cat")};
        const Graph own = whole->own().applied(whole->own().effectOf({}, {imported}));
        Viewing view(std::make_shared<Ontology>(Graph(own.sharedTerms(), own.triples()),
                                                OntologyContext{.imports = {{"urn:stones", {}, {imported}}}}));
        view.textOf("Cat");
        QCOMPARE(view.find("Animal").charFormat().fontWeight(), QFont::Bold);
        QCOMPARE(view.find("Stone").charFormat().fontWeight(), QFont::Normal);
    }

    void cutsLongSectionsUntilAsked()
    {
        QByteArray body = animals;
        for (int number = 100; number < 160; ++number)
            body += ":dog" + QByteArray::number(number) + " a :Dog .\n";
        Viewing view(ontologyOf(body));
        QVERIFY(view.textOf("Dog").contains("dog149 and 10 more"));
        view.click("10 more");
        QVERIFY(view.text("description").contains("dog159 Disjoint With"));
    }
};

QTEST_MAIN(EntityPageTest)
#include "entitypage_test.moc"
