#include "model/base/files.h"
#include "tests/support/axiomtexts.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;

class OboTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    OntologyFile opened(const QByteArray& body, const QString& name = "zoo.obo") const
    {
        return openOntology(m_scratch.write(name, "format-version: 1.4\nontology: zoo\n" + body));
    }

    /// Enough stanzas, of two lines each, to fill several pieces.
    static QByteArray filler()
    {
        QByteArray text;
        for (int number = 0; number < 20000; ++number)
            text +=
                "[Term]\nid: F:" + QByteArray::number(number) + " ! one of many that only take up room in the file\n";
        return text;
    }

private slots:
    void mapsClauses_data();

    void mapsClauses()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, axiom);
        QCOMPARE(test::missingAxioms(*opened(body).ontology, {axiom}), QStringList());
    }

    void everyPieceKnowsTheWhole()
    {
        const QByteArray body = "default-namespace: zoo\n[Term]\nid: Z:1\nintersection_of: has_part Z:3\n" + filler() +
                                "[Term]\nid: Z:1\nintersection_of: Z:2\n[Typedef]\nid: has_part\nxref: BFO:51\n";
        const QStringList wanted{
            "EquivalentClasses(obo:Z_1 ObjectIntersectionOf(obo:Z_2 ObjectSomeValuesFrom(obo:BFO_51 obo:Z_3)))",
            "AnnotationAssertion(oboInOwl:hasOBONamespace obo:F_19999 \"zoo\")"};
        QCOMPARE(test::missingAxioms(*opened(body).ontology, wanted), QStringList());
    }

    void malformedLinesAreErrorsWithTheirLine()
    {
        const QByteArray start = filler();
        for (const char* line : {"no tag here", "def: \"open", "def: \"a\" [X:1", "is_a:", "is_a: Z:1 Z:2", "id: Z:1",
                                 "[Trem]", "[Term]", "is_obsolete: yes", "is_a: Z:1 {a=\"b\"",
                                 "is_a: Z:1 {gci_filler=\"Z:2\"}", "relationship: r Z:1 {cardinality=\"x\"}"}) {
            const QString error = test::errorOf([&] { opened(start + line + "\n[Term]\nid: Z:5\n"); });
            QVERIFY2(error.contains("zoo.obo:40003: "), qPrintable(line + (": " + error)));
        }
    }

    void additionsGoToAFileBesideIt()
    {
        const OntologyFile file = opened("[Term]\nid: Z:1\n[Term]\nid: Z:2\n", "kept.obo");
        const auto term = [&](const char* name) {
            return file.ontology->terms().iri(QString("http://purl.obolibrary.org/obo/") + name);
        };
        const ChangeSet change = file.ontology->own().effectOf({{term("Z_1"), "owl:disjointWith"_term, term("Z_2")}});
        const QStringList added{"DisjointClasses(obo:Z_1 obo:Z_2)"};

        const OntologyFile grown = saveOntology(file, file.ontology->applied(change));
        QCOMPARE(grown.written().path, m_scratch.path("kept.axiomat.owl"));
        QCOMPARE(test::missingAxioms(*openOntology(file.path).ontology, added), QStringList());
        QCOMPARE(test::missingAxioms(*grown.companion->ontology, {"Declaration(Class(obo:Z_2))"}), QStringList());

        const OntologyFile again = openOntology(file.path);
        const Graph& own = again.ontology->own();
        const OntologyFile undone =
            saveOntology(again, again.ontology->applied(own.effectOf({}, own.withPredicate("owl:disjointWith"_term))));
        QVERIFY(structureOf(*undone.companion->ontology, {}).axioms.empty());
        QVERIFY(!undone.companion->bytes.contains("Z_1"));
        QCOMPARE(test::missingAxioms(*openOntology(file.path).ontology, added), added);
        QCOMPARE(readFile(file.path), file.bytes);

        m_scratch.write("kept.axiomat.owl", grown.companion->bytes + "<!-- mine -->");
        const OntologyFile noted = openOntology(file.path);
        const Graph& held = noted.ontology->own();
        const ChangeSet removal = held.effectOf({}, held.withPredicate("owl:disjointWith"_term));
        QVERIFY(saveOntology(noted, noted.ontology->applied(removal)).companion->bytes.endsWith("<!-- mine -->"));
    }
};

// Outside the class, since moc cannot read raw strings.
void OboTest::mapsClauses_data()
{
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("axiom");
    const auto row = [](const char* start, const char* lines, const char* axiom) {
        QTest::newRow(lines) << QByteArray(start) + lines << QString(axiom);
    };
    const char* term = "[Term]\nid: Z:1\n";
    row(term, R"(name: a\W\! {b} c ! d)", R"(AnnotationAssertion(rdfs:label obo:Z_1 "a ! {b} c"))");
    row(term, R"(def: "a \"b\"" [X:1\,2 "c"])",
        R"(AnnotationAssertion(Annotation(Annotation(rdfs:label "c") oboInOwl:hasDbXref "X:1,2") obo:IAO_0000115 obo:Z_1 "a \"b\""))");
    row(term, R"(synonym: "a" EXACT Z:9 [])",
        R"(AnnotationAssertion(Annotation(oboInOwl:hasSynonymType obo:Z_9) oboInOwl:hasExactSynonym obo:Z_1 "a"))");
    row(term, "unheard_of: a", R"(AnnotationAssertion(oboInOwl:unheard_of obo:Z_1 "a"))");
    row(term, R"(property_value: Z:2 "3" xsd:integer)", R"(AnnotationAssertion(obo:Z_2 obo:Z_1 "3"^^xsd:integer))");
    row(term, "alt_id: Z:2", "AnnotationAssertion(obo:IAO_0100001 obo:Z_2 obo:Z_1)");
    row(term, R"(is_a: Z:2 {source="a"})", R"(SubClassOf(Annotation(oboInOwl:source "a") obo:Z_1 obo:Z_2))");
    row(term, "relationship: R:1 Z:2 {cardinality=2}", "SubClassOf(obo:Z_1 ObjectExactCardinality(2 obo:R_1 obo:Z_2))");
    row(term, R"(relationship: R:1 Z:2 {all_only="true"})", "SubClassOf(obo:Z_1 ObjectAllValuesFrom(obo:R_1 obo:Z_2))");
    row(term, R"(is_a: Z:2 {gci_relation="R:1", gci_filler="Z:3"})",
        "SubClassOf(ObjectIntersectionOf(obo:Z_1 ObjectSomeValuesFrom(obo:R_1 obo:Z_3)) obo:Z_2)");
    row(term, "relationship: R:1 Z:2\n[Typedef]\nid: R:1\nis_metadata_tag: true",
        "AnnotationAssertion(obo:R_1 obo:Z_1 obo:Z_2)");
    row("[Typedef]\nid: R:1\n", "transitive_over: R:2",
        "SubObjectPropertyOf(ObjectPropertyChain(obo:R_1 obo:R_2) obo:R_1)");
    row("[Instance]\nid: I:1\n", "instance_of: Z:1", "ClassAssertion(obo:Z_1 obo:I_1)");
    row("", "idspace: e urn:e:\n[Term]\nid: e:1", "Declaration(Class(<urn:e:1>))");
    row("", R"(owl-axioms: Ontology(\nSubClassOf(<urn:a> <urn:b>)\n))", "SubClassOf(<urn:a> <urn:b>)");
}

QTEST_GUILESS_MAIN(OboTest)
#include "obo_test.moc"
