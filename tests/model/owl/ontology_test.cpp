#include "model/owl/hierarchy.h"
#include "model/owl/rendering.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using test::zoo;

class OntologyTest : public QObject {
    Q_OBJECT

    static QString listed(const Ontology& ontology, const std::vector<TermId>& terms)
    {
        QStringList labels;
        for (const TermId term : terms)
            labels << Names(ontology).label(term);
        labels.sort();
        return labels.join(' ');
    }

private slots:
    void classesAreDeclaredOrUsed()
    {
        const auto o = test::ontologyOf(
            ":A a owl:Class . :B a rdfs:Class . :C rdfs:subClassOf owl:Thing . :x a :D ."
            ":age a owl:DatatypeProperty ; rdfs:domain :E ; rdfs:range xsd:int . :T a rdfs:Datatype .");
        QCOMPARE(listed(*o, o->classes()), "A B C D E");
        QCOMPARE(o->kindOf(zoo(*o, "x")), Construct::NamedIndividual);
    }

    void parentsComeFromIntersectionsAndUnions()
    {
        const auto o = test::ontologyOf(
            ":Kitten owl:equivalentClass [ owl:intersectionOf (:Cat [ owl:intersectionOf (:Young :Cute) ]) ] ."
            ":Pet owl:equivalentClass [ owl:unionOf (:Cat :Dog) ] . :Cub rdfs:subClassOf [ owl:unionOf (:Cat :Dog) ] "
            ".");
        QCOMPARE(listed(*o, assertedParents(*o, zoo(*o, "Kitten"))), "Cat Cute Young");
        QCOMPARE(listed(*o, assertedChildren(*o, zoo(*o, "Cute"))), "Kitten");
        QCOMPARE(listed(*o, assertedChildren(*o, zoo(*o, "Pet"))), "Cat Dog");
        QCOMPARE(listed(*o, rootsOf(*o, classHierarchy)), "Cub Cute Pet Young");
    }

    void aCycleHasOneRoot()
    {
        const auto o = test::ontologyOf(":Below rdfs:subClassOf :A . :A rdfs:subClassOf :B . :B rdfs:subClassOf :A .");
        QCOMPARE(listed(*o, rootsOf(*o, classHierarchy)), "A");
        QCOMPARE(listed(*o, assertedAncestors(*o, zoo(*o, "Below"))), "A B Below");
    }

    void labelsFallBackByLanguage()
    {
        const auto o = test::ontologyOf(
            ":A rdfs:label 'cat'@en , 'Katze'@de-AT . :B skos:prefLabel 'chien'@fr . :C rdfs:label ' ' .");
        QCOMPARE(Names(*o, {"de-DE"}).label(zoo(*o, "A")), "Katze");
        QCOMPARE(Names(*o, {"it"}).label(zoo(*o, "A")), "cat");
        QCOMPARE(Names(*o).label(zoo(*o, "B")), "chien");
        QCOMPARE(Names(*o).label(zoo(*o, "C")), "C");
    }

    void aTitleStandsInForALabel()
    {
        const auto o = test::ontologyOf("@prefix dct: <http://purl.org/dc/terms/> . :A a owl:Class ; dct:title "
                                        "'Optics'@en . :B dct:title 'On cats'@en ; rdfs:label 'chat'@fr .");
        QCOMPARE(listed(*o, {zoo(*o, "A"), zoo(*o, "B")}), "Optics chat");
        QCOMPARE(Names(*o).findClass("optics"), zoo(*o, "A"));
    }

    void wordsInAnIriBeatAForeignLabel()
    {
        const auto o = test::ontologyOf(":IceCream rdfs:label 'Sorvete'@pt ; rdfs:comment 'Frio.'@pt . "
                                        ":Q13233 rdfs:label 'Sorvete'@pt . :RDxKqLbT rdfs:label 'Sorvete'@pt . "
                                        ":Hound rdfs:label 'dog'@en .");
        const std::vector<TermId> all{zoo(*o, "IceCream"), zoo(*o, "Q13233"), zoo(*o, "RDxKqLbT"), zoo(*o, "Hound")};
        const auto labelsFor = [&](const QStringList& languages) {
            QStringList labels;
            for (const TermId term : all)
                labels << Names(*o, languages).label(term);
            return labels.join(' ');
        };
        QCOMPARE(labelsFor({"de"}), "IceCream Sorvete Sorvete dog");
        QCOMPARE(labelsFor({"pt-BR"}), "Sorvete Sorvete Sorvete dog");
        QCOMPARE(labelsFor({Names::shortIris, "pt"}), "IceCream Q13233 RDxKqLbT Hound");
        QCOMPARE(Names(*o, {Names::shortIris}).definition(all.front()), "Frio.");
    }

    void classesAreFoundInEitherUnicodeForm()
    {
        const auto o = test::ontologyOf(":A a owl:Class ; rdfs:label 'caf\u00e9' . :B a owl:Class ; "
                                        "rdfs:label 'the\u0301' . :Cr\u00eape a owl:Class .");
        QCOMPARE(Names(*o).findClass("Cafe\u0301"), zoo(*o, "A"));
        QCOMPARE(Names(*o).findClass("th\u00e9"), zoo(*o, "B"));
        QCOMPARE(Names(*o).findClass(":Cre\u0302pe"), zoo(*o, "Cr\u00eape"));
    }

    void classesAreFoundAsUsersNameThem()
    {
        const auto o =
            test::ontologyOf(":A a owl:Class ; rdfs:label 'sea bass' , 'fish' . :B a owl:Class ; rdfs:label 'fish' .");
        for (const char* name : {"A", ":A", "<http://example.org/zoo#A>", "'sea bass'", " Sea Bass"})
            QCOMPARE(Names(*o).findClass(name), zoo(*o, "A"));
        QVERIFY(test::errorOf([&] { Names(*o).findClass("fish"); }).contains("several"));
        QVERIFY(test::errorOf([&] { Names(*o).findClass("cod"); }).contains("no class"));
    }

    void axiomsRenderAsInProtege()
    {
        const auto o =
            test::ontologyOf(":A rdfs:label 'sea bass' ; rdfs:subClassOf [ owl:onProperty :eats ; owl:someValuesFrom [ "
                             "owl:unionOf (:fish :krill) ] ] ,"
                             "[ owl:onProperty :age ; owl:hasValue 3 ] . :B owl:disjointWith :A . :x a :A .");
        QStringList texts;
        for (const Axiom& axiom : o->axiomsAbout(zoo(*o, "A")))
            texts << manchesterText(Names(*o), axiom);
        texts.sort();
        QCOMPARE(texts,
                 (QStringList{"'sea bass' SubClassOf age value 3", "'sea bass' SubClassOf eats some (fish or krill)",
                              "'sea bass' rdfs:label \"sea bass\"", "B DisjointWith 'sea bass'", "x Type 'sea bass'"}));
    }
};

QTEST_GUILESS_MAIN(OntologyTest)
#include "ontology_test.moc"
