#include "tests/support/axiomtexts.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;

class OwlXmlTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    OntologyFile opened(const QByteArray& text) const { return openOntology(m_scratch.write("zoo.owl", text)); }

    static QByteArray document(const QByteArray& body)
    {
        return "<Ontology xmlns='http://www.w3.org/2002/07/owl#' xml:base='http://e.org/zoo'>\n" + body + "</Ontology>";
    }

private slots:
    void readsEverySpellingOfIrisAndPlainLiterals()
    {
        const OntologyFile file = opened(
            "<!DOCTYPE Ontology [<!ENTITY rdf 'http://www.w3.org/1999/02/22-rdf-syntax-ns#'>]>" +
            document("<Prefix name='z' IRI='urn:z:'/>"
                     "<SubClassOf><Class IRI='#Cat'/><Class IRI='/Pet'/></SubClassOf>"
                     "<SubClassOf xml:base='urn:y:'><Class IRI='Dog'/><Class abbreviatedIRI='z:Pet'/></SubClassOf>"
                     "<AnnotationAssertion><AnnotationProperty IRI='urn:p'/><IRI>#Cat</IRI>"
                     "<Literal xml:lang='de' datatypeIRI='&rdf;PlainLiteral'> "
                     "K&amp;<![CDATA[<]]></Literal></AnnotationAssertion>"));
        QCOMPARE(file.syntax, Syntax::OwlXml);
        QCOMPARE(
            test::missingAxioms(*file.ontology, {"SubClassOf(<http://e.org/zoo#Cat> <http://e.org/zoo/Pet>)",
                                                 "SubClassOf(<urn:y:Dog> <urn:z:Pet>)",
                                                 "AnnotationAssertion(<urn:p> <http://e.org/zoo#Cat> \" K&<\"@de)"}),
            QStringList());
    }

    void errorsNameTheirLineInAnyPiece()
    {
        const QByteArray filler =
            "<Prefix name='z' IRI='urn:z:'/>\n" +
            QByteArray("<Declaration><Class abbreviatedIRI='z:Cat'/></Declaration>\n").repeated(20000);
        const QByteArray deep = "<SubClassOf>" + QByteArray("<ObjectComplementOf>").repeated(600) +
                                QByteArray("</ObjectComplementOf>").repeated(600) + "</SubClassOf>";
        const std::vector<std::pair<QByteArray, QString>> faults{
            {"<SubClassOf><Class IRI='#A'/></SubClassOf>", "lacks an operand"},
            {"<SubClassOf><Literal>a</Literal></SubClassOf>", "cannot stand here"},
            {"<Declaration><Class abbreviatedIRI='y:A'/></Declaration>", "not declared"},
            {"<Declaration><Class/></Declaration>", "lacks the attribute"},
            {"<Subclass/>", "no element"},
            {"<Declaration></Class>", "not well formed"},
            {deep, "nested more than"}};
        for (const auto& fault : faults) {
            const QString error = test::errorOf([&] { opened(document(filler + fault.first)); });
            QVERIFY2(error.contains(":20003: ") && error.contains(fault.second), qPrintable(error));
        }
    }

    void addsToARootWithAPrefixAndALanguage()
    {
        const OntologyFile file = opened("<o:Ontology xmlns:o='http://www.w3.org/2002/07/owl#' xml:lang='fr'/>");
        Terms& terms = file.ontology->terms();
        const ChangeSet change =
            file.ontology->own().effectOf({{terms.iri(QString("urn:Cat")), "rdfs:label"_term, terms.literal("cat")}});
        const OntologyFile grown = saveOntology(file, file.ontology->applied(change));
        QCOMPARE(test::missingAxioms(*openOntology(file.path).ontology,
                                     {"AnnotationAssertion(rdfs:label <urn:Cat> \"cat\")"}),
                 QStringList());
        QVERIFY(!saveOntology(grown, grown.ontology->applied(change.inverted())).bytes.contains("Cat"));
    }
};

QTEST_GUILESS_MAIN(OwlXmlTest)
#include "owlxml_test.moc"
