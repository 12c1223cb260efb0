#include "model/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/generators.h"

#include <QStringEncoder>
#include <QTest>

using namespace axiomat;
using test::zoo;

class SavingTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    static QByteArray rdfXml(const QByteArray& body, const QByteArray& prolog = {})
    {
        return prolog +
               "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' "
               "xmlns:owl='http://www.w3.org/2002/07/owl#'\n"
               " xml:base='http://example.org/zoo' xml:lang='en'>\n" +
               body + "</rdf:RDF>\n";
    }

    static Triple label(const Ontology& o, const char* text)
    {
        return {zoo(o, "A"), "rdfs:label"_term, o.terms().literal(text)};
    }

    static OntologyFile edited(const OntologyFile& file, std::vector<Triple> add, std::vector<Triple> remove = {})
    {
        return saveOntology(file,
                            file.ontology->applied(file.ontology->own().effectOf(std::move(add), std::move(remove))));
    }

    /// The triples as N-Triples, whose order and labels depend on the graph alone.
    QByteArray normalised(const OntologyFile& file, const OntologyPtr& ontology) const
    {
        OntologyFile other = file;
        other.syntax = Syntax::Turtle;
        QList<QByteArray> lines = saveOntologyAs(other, ontology, m_scratch.path("normal.nt")).bytes.split('\n');
        lines.removeIf([](const QByteArray& line) { return line.contains("_:"); });
        return lines.join('\n') + QByteArray::number(qsizetype(ontology->own().size()));
    }

private slots:
    void randomGraphsSurviveWritingAndEditing()
    {
        for (unsigned seed = 0; seed < 60; seed += 3) {
            const auto terms = std::make_shared<Terms>();
            test::Generator random(*terms, seed);
            const auto made = std::make_shared<Ontology>(Graph(terms, random.triples(1 + seed)));
            for (const char* name : {"random.owl", "random.ttl", "random.nt"}) {
                const Syntax other = QByteArray(name).endsWith("owl") ? Syntax::Turtle : Syntax::RdfXml;
                const OntologyFile written = saveOntologyAs({{.syntax = other}, made}, made, m_scratch.path(name));
                OntologyFile file = openOntology(written.path);
                QCOMPARE(normalised(file, file.ontology), normalised(written, made));

                test::Generator more(file.ontology->terms(), seed + 1000);
                for (int round = 0; round < 2; ++round) {
                    const std::vector<Triple> triples = file.ontology->own().triples();
                    file = edited(file, more.triples(3), {triples[more.below(triples.size())]});
                    const OntologyFile again = openOntology(file.path);
                    QCOMPARE(normalised(again, again.ontology), normalised(file, file.ontology));
                }
            }
        }
    }

    void anAdditionAndItsRemovalLeaveTheBytes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray xml = rdfXml("  <!-- größe --> <owl:Class rdf:about='#A'/>\n");
        const QByteArray turtle = test::turtle(":A   a owl:Class . # größe");
        QTest::newRow("Turtle") << turtle;
        QTest::newRow("Turtle, marked, CRLF") << "\xEF\xBB\xBF" + QByteArray(turtle).replace("\n", "\r\n");
        QTest::newRow("Turtle, UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(turtle)));
        QTest::newRow("RDF/XML") << xml;
        QTest::newRow("RDF/XML, Latin-1") << "<?xml version='1.0' encoding='ISO-8859-1'?>\n" + QString(xml).toLatin1();
        QTest::newRow("N-Triples") << QByteArray("<urn:a> <urn:b> <urn:c> .\n");
    }

    void anAdditionAndItsRemovalLeaveTheBytes()
    {
        QFETCH(QByteArray, bytes);
        const OntologyFile file = openOntology(m_scratch.write("kept.owl", bytes));
        edited(file, {label(*file.ontology, "猫")});
        const OntologyFile grown = openOntology(file.path);
        QVERIFY(grown.ontology->own().contains(label(*grown.ontology, "猫")));
        QCOMPARE(grown.bytes.count('\r') == grown.bytes.count('\n'), bytes.contains('\r'));
        edited(grown, {}, {label(*grown.ontology, "猫")});
        QCOMPARE(readFile(file.path), bytes);
    }

    void aRemovalRewritesOnlyItsStatement()
    {
        const OntologyFile file = openOntology(m_scratch.write(
            "one.ttl",
            test::turtle(":B   :p _:kept.\n:A :p _:kept ; # why\n  rdfs:label 'old' .  # after\n:C :p :D.")));
        QCOMPARE(edited(file, {}, {label(*file.ontology, "old")}).bytes,
                 test::turtle(":B   :p _:kept.\n# why\n:A :p _:kept .  # after\n:C :p :D."));
    }

    void aChangedValueStaysInItsPlace_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        const QByteArray turtle = test::turtle(":A\n  :z [ :p 'a;b' ; :q :C, :B ] ; # why\n  # named\n"
                                               "  rdfs:label \"old\" ;\n  a owl:Class ;\n.\n:B a owl:Class.");
        row("Turtle", turtle);
        row("Turtle, CRLF", QByteArray(turtle).replace("\n", "\r\n"));
        row("Turtle, among others", test::turtle(":A a owl:Class; rdfs:label 'z'@de,  \"old\",  'a'@fr."));
        row("RDF/XML", "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' "
                       "xmlns:rdfs='http://www.w3.org/2000/01/rdf-schema#' xml:base='http://example.org/zoo'>\n"
                       "<rdfs:Class rdf:ID='A'>\n <rdfs:label>old</rdfs:label> <!-- why -->\n"
                       " <rdfs:subClassOf><rdfs:Class rdf:about='#B'/></rdfs:subClassOf>\n</rdfs:Class></rdf:RDF>");
        row("functional", "Prefix(:=<http://example.org/zoo#>) Prefix(rdfs:=<http://www.w3.org/2000/01/rdf-schema#>)\n"
                          "Ontology(<urn:zoo>\nAnnotationAssertion(rdfs:label :A \"old\")\nDeclaration(Class(:A)))");
    }

    void aChangedValueStaysInItsPlace()
    {
        QFETCH(QByteArray, bytes);
        const OntologyFile file = openOntology(m_scratch.write("changed.owl", bytes));
        QCOMPARE(edited(file, {label(*file.ontology, "new")}, {label(*file.ontology, "old")}).bytes,
                 bytes.replace("old", "new"));
    }

    void unusualRootsTakeAdditions()
    {
        for (const char* root : {"RDF", "Description rdf:about='urn:a' rdf:value='1'"}) {
            const OntologyFile file = openOntology(m_scratch.write(
                "root.owl", "<rdf:" + QByteArray(root) + " xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'/>"));
            edited(file, {label(*file.ontology, "new")});
            QCOMPARE(openOntology(file.path).ontology->own().size(), file.ontology->own().size() + 1);
        }
    }

    void relativeNamesStayRelative()
    {
        const OntologyFile file = openOntology(m_scratch.write("relative.ttl", "<#A> a <#B> .\n"));
        const Triple first = file.ontology->own().triples().front();
        QVERIFY(!edited(file, {{first.object, "rdfs:subClassOf"_term, first.subject}}).bytes.contains("file:"));
    }

    void aLargeFileIsReadInPiecesWithItsBlankNodesIntact()
    {
        QByteArray body;
        for (int number = 0; number < 30'000; ++number)
            body += ":C" + QByteArray::number(number) + " rdfs:subClassOf _:shared , [ rdfs:label 'own' ] .\n";
        const OntologyFile file =
            openOntology(m_scratch.write("large.ttl", test::turtle(body + ":A rdfs:label 'old' .")));
        QCOMPARE(file.ontology->own().size(), 90'001U);
        QCOMPARE(file.ontology->own().subjects("rdfs:label"_term, file.ontology->terms().literal("own")).size(),
                 30'000U);
        QCOMPARE(edited(file, {}, {label(*file.ontology, "old")}).bytes, test::turtle(body).chopped(1));
        QVERIFY(test::errorOf([&] {
                    openOntology(m_scratch.write("large.ttl", test::turtle(body + ":A :b .")));
                }).contains("large.ttl:30007:"));
    }

    void aFileThatChangedOnDiskIsNotOverwritten()
    {
        const OntologyFile file = openOntology(m_scratch.write("shared.ttl", test::turtle("")));
        m_scratch.write("shared.ttl", test::turtle("# theirs"));
        QVERIFY(test::errorOf([&] { edited(file, {label(*file.ontology, "ours")}); }).contains("changed"));
        QCOMPARE(readFile(file.path), test::turtle("# theirs"));
    }

    void anOwl1HeaderIsConverted()
    {
        const OntologyFile file = openOntology(m_scratch.write(
            "old.ttl",
            test::turtle(
                "<urn:new> a owl:Ontology , :Vocabulary ; owl:priorVersion <urn:old> . <urn:old> a owl:Ontology .")));
        const QByteArray text = saveOntologyAs(file, file.ontology, m_scratch.path("old.ofn")).bytes;
        QVERIFY(text.contains("Annotation(owl:priorVersion <urn:old>)"));
        QVERIFY(text.contains("ClassAssertion(:Vocabulary <urn:new>)"));
    }

    void addedBlankNodesGetUnusedLabels()
    {
        const OntologyFile file = openOntology(
            m_scratch.write("labels.nt", "_:axm9_n1 <urn:p> _:axm10_n1 .\n_:axm1_n1 <urn:axm> _:axm2_n1 .\n"));
        const Triple added{file.ontology->terms().newBlank(), "rdf:type"_term, "owl:Class"_term};
        QVERIFY(edited(file, {added}).bytes.contains("_:axm3_n1"));
    }

    void whatASyntaxCannotHoldIsRefused()
    {
        for (const char* body : {":A <urn:p/1> :B .", ":A :p '\\u0007' ."}) {
            const OntologyFile file = openOntology(m_scratch.write("odd.ttl", test::turtle(body)));
            QVERIFY(test::errorOf([&] {
                        saveOntologyAs(file, file.ontology, m_scratch.path("odd.owl"));
                    }).contains("cannot hold"));
            QVERIFY(!QFile::exists(m_scratch.path("odd.owl")));
        }
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
