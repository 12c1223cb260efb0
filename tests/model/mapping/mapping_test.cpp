#include "model/mapping/axiomreader.h"
#include "model/mapping/axiomwriter.h"
#include "model/syntax/functional.h"
#include "tests/support/fixtures.h"
#include "tests/support/generators.h"

#include <QTest>

using namespace axiomat;

class MappingTest : public QObject {
    Q_OBJECT

    static QStringList logicalTexts(const QByteArray& body)
    {
        const OntologyPtr ontology = test::ontologyOf(body);
        QStringList texts;
        for (const StatedAxiom& stated : ontology->statedAxioms().axioms)
            texts << functionalText(ontology->terms(), stated.axiom).remove("http://example.org/zoo#");
        return texts;
    }

private slots:
    void everyAxiomSurvivesTriplesAndText()
    {
        const auto terms = std::make_shared<Terms>();
        test::Generator random(*terms, 1);
        for (int round = 0; round < 20; ++round) {
            for (const Construct construct : test::axiomConstructs()) {
                const Axiom axiom = canonical(*terms, random.axiom(construct));
                const QString text = functionalText(*terms, axiom);
                QVERIFY2(parseFunctionalAxiom(*terms, text) == axiom, qPrintable(text));

                std::vector<Triple> triples;
                AxiomWriter writer(*terms, triples);
                writer.add(axiom);
                const std::vector<Triple> own = triples;
                for (const Axiom& declaration : random.declarations())
                    writer.add(declaration);
                const Graph graph(terms, triples);
                AxiomReader reader(graph);
                QSet<QString> found;
                for (const Triple& triple : own) {
                    for (const Axiom& read : reader.axioms(triple))
                        found << functionalText(*terms, canonical(*terms, read));
                }
                QCOMPARE(found.values(), QStringList{text});
            }
        }
    }

    void readsTheFormsOfOwl1()
    {
        QCOMPARE(logicalTexts(":A a owl:Class ; owl:unionOf (:B :C) ."),
                 QStringList{"EquivalentClasses(<A> ObjectUnionOf(<B> <C>))"});
        QCOMPARE(logicalTexts(":A rdfs:subClassOf [ owl:onProperty :p ; owl:cardinality '1'^^xsd:int ] ."),
                 QStringList{"SubClassOf(<A> ObjectExactCardinality(1 <p>))"});
    }

    void anAnnotatedAxiomCountsWithoutItsTripleAsInProtege()
    {
        QCOMPARE(logicalTexts("[] a owl:Axiom ; owl:annotatedSource :A ; owl:annotatedProperty owl:disjointWith ; "
                              "owl:annotatedTarget :B ."),
                 QStringList{"DisjointClasses(<A> <B>)"});
    }

    void brokenStructureYieldsNoAxiom()
    {
        QCOMPARE(logicalTexts(":A rdfs:subClassOf _:x . _:x owl:complementOf _:x ."), QStringList());
        QCOMPARE(logicalTexts(":A rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :p ] ."), QStringList());
        QByteArray doubling = ":A rdfs:subClassOf _:n0 . _:n60 owl:complementOf :B .";
        for (int level = 0; level < 60; ++level)
            doubling += QString(" _:n%1 owl:unionOf (_:n%2 _:n%2) .").arg(level).arg(level + 1).toUtf8();
        QCOMPARE(logicalTexts(doubling), QStringList());
    }

    void badFunctionalTextSaysWhatWasExpected()
    {
        Terms terms;
        QVERIFY(test::errorOf([&] {
                    parseFunctionalAxiom(terms, "SubClassOf(<a:b> \"x\")");
                }).contains("Expected a class"));
        QVERIFY(
            test::errorOf([&] { parseFunctionalAxiom(terms, "SubClassOf(<a:b> <a:c>"); }).contains("the text ends"));
        QVERIFY(test::errorOf([&] {
                    parseFunctionalAxiom(terms, "SubClassOf(" + QString("ObjectComplementOf(").repeated(9000));
                }).contains("limit"));
    }
};

QTEST_GUILESS_MAIN(MappingTest)
#include "mapping_test.moc"
