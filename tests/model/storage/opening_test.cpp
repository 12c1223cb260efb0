#include "model/base/gzip.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;

class OpeningTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    static QByteArray rdfXml(const QByteArray& body, const QByteArray& doctype = {})
    {
        return (doctype.isEmpty() ? "" : "<!DOCTYPE rdf:RDF [" + doctype + "]>") +
               "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>\n" + body + "\n</rdf:RDF>\n";
    }

    static QByteArray valued(const QByteArray& value)
    {
        return "<rdf:Description rdf:about='urn:a'><rdf:value xml:lang='en-GB'>" + value +
               "</rdf:value></rdf:Description>";
    }

private slots:
    void theContentDecidesTheSyntax()
    {
        QCOMPARE(openOntology(m_scratch.write("a.ttl", rdfXml(""))).syntax, Syntax::RdfXml);
        QCOMPARE(openOntology(m_scratch.write("a.owl", test::turtle(""))).syntax, Syntax::Turtle);
        QCOMPARE(openOntology(m_scratch.write("a.owl", "# note\n<urn:a> <urn:b> \"c\"@en .\n")).syntax,
                 Syntax::NTriples);
        QCOMPARE(openOntology(m_scratch.write("a.nt", "<urn:a> a <urn:c> .\n")).syntax, Syntax::Turtle);
    }

    void entitiesExpandAndLanguageTagsKeepTheirCase()
    {
        const auto o =
            openOntology(m_scratch.write("a.owl", rdfXml(valued("&b;!"), "<!ENTITY a 'x'><!ENTITY b '&a;y'>")))
                .ontology;
        QCOMPARE(o->own().triples().front().object, o->terms().taggedLiteral("xy!", "en-GB"));
    }

    void readsWhatRaptorAloneWouldMisread()
    {
        const auto objectOf = [&](const QByteArray& bytes) {
            const OntologyPtr o = openOntology(m_scratch.write("a.owl", bytes)).ontology;
            const TermId object = o->own().triples().at(0).object;
            return std::string(o->terms().text(object)).append(o->terms().language(object));
        };
        QCOMPARE(objectOf("<urn:a> <urn:b> 'x\\u0000y' ."), std::string("x\0y", 3));
        QCOMPARE(objectOf("<urn:a> <urn:b> <http://example.org/a/../b> ."), "http://example.org/a/../b");
        QCOMPARE(objectOf("@base <http://example.org/a//b> . <urn:a> <urn:b> <../c> ."), "http://example.org/a/c");
        QCOMPARE(objectOf(rdfXml("<rdf:Description rdf:about='urn:a' rdf:value = ' a&#10;  b ' xml:lang='fr'/>")),
                 " a\n  b fr");
        const auto resolved = [&](const QByteArray& reference) {
            return objectOf(
                rdfXml("<rdf:Description xml:base='http://zoo' rdf:about='urn:a'><rdf:value rdf:resource='" +
                       reference + "'/></rdf:Description>"));
        };
        QCOMPARE(resolved("#Cat"), "http://zoo#Cat");
        QCOMPARE(resolved(""), "http://zoo");
        QCOMPARE(resolved("Cat"), "http://zoo/Cat");
    }

    void madeUpBlankNodesStayApartFromLabelledOnes()
    {
        const auto o = test::ontologyOf("[] :p 1 . _:genid1 :p 1 . _:genid2 :p 1 . _:genid1 :p 1 .");
        QCOMPARE(o->own().size(), 3U);
    }

    void aFaultIsNamedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        QByteArray laughs = "<!ENTITY e0 'ha'>";
        for (int level = 1; level < 9; ++level)
            laughs +=
                QString("<!ENTITY e%1 '%2'>").arg(level).arg(QString("&e%1;").arg(level - 1).repeated(10)).toUtf8();
        QTest::newRow("empty") << QByteArray(" \n") << "bad.owl: "
                               << "empty";
        QTest::newRow("prefix") << test::turtle("\nzoo:A a owl:Class .") << "bad.owl:8: "
                                << "zoo";
        QTest::newRow("tags") << rdfXml("<rdf:Description>\n</rdf:Bag>") << "bad.owl:3: "
                              << "mismatch";
        QTest::newRow("encoding") << test::turtle(":A :p 'gr\xF6\xDF' .") << "bad.owl:7: "
                                  << "UTF-8";
        QTest::newRow("half a character") << test::turtle(":A :p '\\uD800' .") << "bad.owl:7: "
                                          << "no character";
        QTest::newRow("conflict") << test::turtle("<<<<<<< HEAD\n:A :p 1 .\n=======\n:A :p 2 .\n>>>>>>> theirs")
                                  << "bad.owl:7: "
                                  << "merge conflict";
        QTest::newRow("cut-off Turtle") << test::turtle(":A :p 1 .\n:B :p 'un") << "bad.owl:"
                                        << "cut off";
        QTest::newRow("cut-off XML") << rdfXml(valued("x")).chopped(11) << "bad.owl:"
                                     << "cut off";
        QTest::newRow("cut-off functional") << QByteArray("Ontology(\nSubClassOf(<urn:a> <urn:b>)\n") << "bad.owl:"
                                            << "cut off";
        QTest::newRow("cut-off Manchester") << QByteArray("Class: <urn:a>\nSubClassOf: <urn:b> and\n") << "bad.owl:"
                                            << "cut off";
        QTest::newRow("whole Manchester")
            << QByteArray("Class: <urn:a>\nSubClassOf: <urn:p> min x\n") << "bad.owl:2: Expected"
            << "number";
        QTest::newRow("cut-off gzip") << gzipped(test::turtle("")).chopped(20) << "bad.owl: "
                                      << "cut off";
        QTest::newRow("zeroed end") << test::turtle(":A :p 1 .") + QByteArray(9, '\0') << "bad.owl:8: "
                                    << "zero bytes";
        QTest::newRow("plain text") << QByteArray("Not Found") << "bad.owl: "
                                    << "“Not Found”";
        QTest::newRow("JSON") << QByteArray("{}") << "bad.owl: "
                              << "JSON";
        QTest::newRow("web page") << QByteArray("<!DOCTYPE html>\n<html lang=en><body>404") << "bad.owl: "
                                  << "web page";
        QTest::newRow("other XML") << QByteArray("<?xml version='1.0'?><catalog/>") << "bad.owl: "
                                   << "<catalog>";
        QTest::newRow("outside entity") << rdfXml(valued("&e;"), "<!ENTITY e SYSTEM 'a.owl'>") << "bad.owl:1: "
                                        << "External";
        QTest::newRow("growing entity") << rdfXml(valued("&e8;"), laughs) << "bad.owl:1: "
                                        << "limit";
        QTest::newRow("deep XML") << rdfXml(QByteArray("<rdf:li>").repeated(5000)) << "bad.owl:2: "
                                  << "limit";
        QTest::newRow("deep Turtle") << test::turtle(":A :p " + QByteArray("[ :p ").repeated(5000)) << "bad.owl:7: "
                                     << "limit";
    }

    void aFaultIsNamedWithItsLine()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const QString message = test::errorOf([&] { openOntology(m_scratch.write("bad.owl", bytes)); });
        QVERIFY2(message.contains(place) && message.contains(cause), qPrintable(message));
    }

    void aCutThatStillParsesGivesAWarning()
    {
        for (const QByteArray whole : {"[Term]\nid: Z:1\nname: cat\n", "Prefix: : <urn:>\nClass: A\nClass: Cat\n"}) {
            QVERIFY(openOntology(m_scratch.write("a.owl", whole)).warnings.empty());
            const Diagnostic warning = openOntology(m_scratch.write("a.owl", whole.chopped(2))).warnings.at(0);
            QVERIFY(warning.cause.contains("cut off"));
            QCOMPARE(warning.line, 3);
        }
    }

    void aCancelledOpenStops()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 openOntology(m_scratch.write("a.ttl", test::turtle("")), {stop.get_token(), {}}));
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "opening_test.moc"
