#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "widgets/hierarchy/classbrowser.h"
#include "widgets/hierarchy/entitytree.h"
#include "widgets/hierarchy/searchindex.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QTreeView>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray animals = R"(
    :Animal a owl:Class ; rdfs:label "animal"@en , "Tier"@de .
    :Pet a owl:Class ; rdfs:label "pet"@en , "Haustier"@de .
    :Cat a owl:Class ; rdfs:subClassOf :Animal , :Pet ; rdfs:label "cat"@en , "Katze"@de ; skos:altLabel "moggy" .
    :Bobcat a owl:Class ; rdfs:subClassOf :Cat ; rdfs:label "bobcat"@en .
    :Z_0042 a owl:Class ; rdfs:subClassOf :Animal ; rdfs:label "Zebra"@en .
    :Emu a owl:Class ; rdfs:subClassOf :Animal ; rdfs:label "émeu of the plains"@en .
    :Dodo a owl:Class ; rdfs:subClassOf :Animal ; owl:deprecated true .
)";

const QByteArray household = R"(
    :Cat a owl:Class . :Pet a owl:Class .
    :near a owl:ObjectProperty . :on rdfs:subPropertyOf :near . :Cat rdfs:subClassOf
        [ owl:onProperty :eats ; owl:someValuesFrom :Pet ] , [ owl:onProperty :legs ; owl:hasValue 4 ] .
    :age a owl:DatatypeProperty ; rdfs:subPropertyOf owl:topDataProperty .
    :nickname rdfs:subPropertyOf rdfs:label .
    :cat10 a :Cat , :Pet ; :near :mat ; :note "undeclared" . :cat9 a :Cat .
    :ghost a owl:NamedIndividual . :baby :age 1 .
)";

struct Browsing {
    explicit Browsing(const QByteArray& body) : document({.ontology = ontologyOf(body)}, jobs) { settle(); }

    void settle() { QVERIFY(waitUntilIdle(jobs)); }
    TermId term(const char* name) const { return zoo(document.ontology(), name); }
    /// The whole tree, as "parent(child child)".
    QString text() const { return text(shown().rows(), {}); }
    static QString text(const OutlineModel& rows, const QModelIndex& parent)
    {
        QStringList texts;
        for (int row = 0; row < rows.rowCount(parent); ++row) {
            const QModelIndex index = rows.index(row, 0, parent);
            texts.append(index.data().toString() +
                         (rows.hasChildren(index) ? '(' + text(rows, index) + ')' : QString()));
        }
        return texts.join(' ');
    }
    QString textOf(Tree kind)
    {
        browser.showTree(kind);
        settle();
        const QAbstractItemModelTester checked(&shown().rows());
        return text();
    }
    EntityTree& shown() const { return *qobject_cast<EntityTree*>(browser.focusProxy()); }

    Jobs jobs;
    Document document;
    ClassBrowser browser{document, false};
    QTreeView& tree = *browser.findChild<QTreeView*>("classTree");
    OutlineModel& model = *tree.findChild<OutlineModel*>();
    QAbstractItemModelTester tester{&model};
};

} // namespace

class ClassBrowserTest : public QObject {
    Q_OBJECT

private slots:
    void listsClassesUnderEachParentInOrder()
    {
        Browsing view(animals);
        QCOMPARE(view.text(), "owl:Thing(animal(cat(bobcat) émeu of the plains Zebra) pet(cat(bobcat)))");
        view.browser.setWithDeprecated(true);
        view.settle();
        QVERIFY(view.model.indexOf(view.term("Dodo")).data(Qt::FontRole).value<QFont>().strikeOut());
    }

    void showsConceptsBesideClasses()
    {
        Browsing view(R"(
            :Animal a owl:Class . :Cat a owl:Class ; rdfs:subClassOf :Animal ; skos:broader :pets .
            :pets a skos:Concept ; skos:prefLabel "pets"@en , "Haustiere"@de ; skos:narrower :dogs .
            :dogs skos:broader :pets , :dogs ; skos:hiddenLabel "dgos" .
            :egg skos:broader :hen . :hen skos:broader :egg .
            :Topic rdfs:subClassOf skos:Concept . :alone a :Topic .)");
        QCOMPARE(view.text(),
                 "owl:Thing(Animal(Cat) skos:Concept(Topic)) skos:Concept(alone egg(hen(egg)) pets(Cat dogs))");
        const Ontology& ontology = view.document.ontology();
        QVERIFY(!ontology.isClass(view.term("dogs")));
        QCOMPARE(ontology.kindOf(view.term("dogs")), Construct::NamedIndividual);
        QCOMPARE(SearchIndex(ontology, {}).find(ontology, "dgos", false, 5).at(0).entity, view.term("dogs"));

        view.browser.select(view.term("dogs"));
        view.document.setLanguages({"de"});
        view.settle();
        QCOMPARE(view.tree.currentIndex().parent().data().toString(), "Haustiere");
        view.document.edit(ontology.own().effectOf({{view.term("alone"), "skos:broader"_term, view.term("dogs")}}), {});
        view.settle();
        QVERIFY(view.text().contains("dogs(alone)"));
    }

    void keepsADeprecatedClassThatLeadsToALiveOne()
    {
        const Browsing view(":Old a owl:Class ; owl:deprecated true . :New a owl:Class ; rdfs:subClassOf :Old .");
        QCOMPARE(view.text(), "owl:Thing(Old(New))");
    }

    void endsAPathWhereACycleCloses()
    {
        const Browsing view(":A rdfs:subClassOf :Top , :B . :B rdfs:subClassOf :A .");
        QCOMPARE(view.text(), "owl:Thing(Top(A(B(A))))");
    }

    void keepsItsPlaceWhenTheLanguageChanges()
    {
        Browsing view(animals);
        const QModelIndex catAsPet = view.model.index(0, 0, view.model.indexOf(view.term("Pet")));
        view.tree.expand(catAsPet.parent());
        view.tree.setCurrentIndex(catAsPet);
        const QSignalSpy chosen(&view.browser, &ClassBrowser::entityChosen);
        view.document.setLanguages({"de"});
        view.settle();
        QVERIFY(view.text().startsWith("owl:Thing(Haustier("));
        QCOMPARE(view.tree.currentIndex().data(), "Katze");
        QCOMPARE(view.tree.currentIndex().parent().data(), "Haustier");
        QVERIFY(view.tree.isExpanded(view.model.indexOf(view.term("Pet"))));
        QVERIFY(!view.tree.isExpanded(view.model.indexOf(view.term("Animal"))));
        QCOMPARE(chosen.size(), 0);
    }

    void followsOnlyChangesOfTheHierarchy()
    {
        Browsing view(animals);
        const QSignalSpy updates(&view.model, &OutlineModel::updated);
        const auto add = [&](TermId predicate) {
            view.document.edit(
                view.document.ontology().own().effectOf({{view.term("Emu"), predicate, view.term("Pet")}}), "edit");
            view.settle();
        };
        add("axm:rejectedDisjointWith"_term);
        QCOMPARE(updates.size(), 0);
        add("rdfs:subClassOf"_term);
        QVERIFY(view.text().endsWith("pet(cat(bobcat) émeu of the plains))"));
        view.browser.select(view.term("Emu"));
        view.document.undoStack().undo();
        view.settle();
        QVERIFY(view.text().endsWith("pet(cat(bobcat)))"));
        QCOMPARE(view.model.entityAt(view.tree.currentIndex()), view.term("Emu"));
    }

    void listsPropertiesAndIndividualsThatAreOnlyUsed()
    {
        Browsing view(household);
        QCOMPARE(view.textOf(Tree::ObjectProperties), "owl:topObjectProperty(eats near(on))");
        QCOMPARE(view.textOf(Tree::DataProperties), "owl:topDataProperty(age legs)");
        QCOMPARE(view.textOf(Tree::AnnotationProperties), "note rdfs:label(nickname)");
        QCOMPARE(view.textOf(Tree::Individuals),
                 "Without a named class (3)(baby ghost mat) Cat (2)(cat9 cat10) Pet (1)(cat10)");
    }

    void showsTheTreeOfWhatIsSelected()
    {
        Browsing view(household);
        const QSignalSpy chosen(&view.browser, &ClassBrowser::entityChosen);
        for (const char* name : {"on", "legs", "note", "mat", "Cat", "baby", "nickname", "cat9", "eats"}) {
            view.browser.select(view.term(name));
            view.settle();
            QCOMPARE(view.shown().currentIndex().data(), name);
        }
        QCOMPARE(chosen.size(), 0);
    }

    void keepsAnIndividualSelectedThroughEditAndUndo()
    {
        Browsing view(household);
        view.browser.select(view.term("ghost"));
        view.settle();
        view.document.edit(
            view.document.ontology().own().effectOf({{view.term("ghost"), "rdf:type"_term, view.term("Pet")}}), {});
        view.settle();
        QCOMPARE(view.shown().currentIndex().parent().data(), "Pet (2)");
        view.document.undoStack().undo();
        view.settle();
        QCOMPARE(view.shown().currentIndex().data(), "ghost");
        QCOMPARE(view.shown().currentIndex().parent().data(), "Without a named class (3)");
    }

    void sortsAsTheLanguageOfTheLabelsDoes()
    {
        Browsing view(R"(:A a owl:Class ; rdfs:label "öl" . :B a owl:Class ; rdfs:label "Zebra" .)");
        QCOMPARE(view.text(), "owl:Thing(öl Zebra)");
        view.document.setLanguages({"sv"});
        view.settle();
        QCOMPARE(view.text(), "owl:Thing(Zebra öl)");
        const Ontology& ontology = view.document.ontology();
        view.document.edit(
            ontology.own().effectOf({{view.term("A"), "rdfs:label"_term, ontology.terms().taggedLiteral("ale", "sv")}}),
            {});
        view.settle();
        QCOMPARE(view.text(), "owl:Thing(ale Zebra)");
    }

    void searchRevealsTheChosenResult()
    {
        Browsing view(animals);
        view.browser.show();
        const QSignalSpy chosen(&view.browser, &ClassBrowser::entityChosen);
        auto* field = view.browser.findChild<QLineEdit*>();
        QTest::keyClicks(field, "cat");
        QTest::keyClick(field, Qt::Key_Down);
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(chosen.size(), 1);
        QCOMPARE(view.tree.currentIndex().data(), "bobcat");
        QVERIFY(view.tree.isVisible() && view.tree.isExpanded(view.tree.currentIndex().parent()));
    }

    void finds_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("expected");
        QTest::newRow("whole name first") << "CAT"
                                          << "cat,bobcat,owl:deprecated";
        QTest::newRow("synonym") << "mogg"
                                 << "cat";
        QTest::newRow("other language") << "tier"
                                        << "animal,pet";
        QTest::newRow("accents and word order") << "plains emeu"
                                                << "émeu of the plains";
        QTest::newRow("OBO id") << "Z:0042"
                                << "Zebra";
        QTest::newRow("prefixed name") << ":Cat"
                                       << "cat";
        QTest::newRow("IRI") << "http://example.org/zoo#Cat"
                             << "cat";
        QTest::newRow("start of an IRI") << "http://example.org/zoo#Bob"
                                         << "bobcat";
        QTest::newRow("deprecated") << "dodo"
                                    << "";
        QTest::newRow("blank") << " "
                               << "";
    }

    void finds()
    {
        QFETCH(QString, query);
        const OntologyPtr ontology = ontologyOf(animals);
        const SearchIndex index(*ontology, {});
        QStringList labels;
        for (const SearchHit& hit : index.find(*ontology, query, false, 10))
            labels.append(Names(*ontology).label(hit.entity));
        QTEST(labels.join(','), "expected");
        QCOMPARE(index.languages(), (QStringList{"de", "en"}));
    }
};

QTEST_MAIN(ClassBrowserTest)
#include "classbrowser_test.moc"
