#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat::test;

class TaxonomyCommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_terms = m_scratch.write("terms.txt", "juice\napple juice\ngrape juice\nqzxv\n");

private slots:
    void aTaxonomyIsWrittenAndCompared()
    {
        const QString owl = m_scratch.path("drinks.ofn");
        const QStringList learn{"learn", "taxonomy", "--terms", m_terms, "--owl", owl, "--iri", "http://example.org/d"};
        const Outcome outcome = cli(learn);
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.errors.contains("qzxv"));
        QCOMPARE(cli({"info", owl, "--json"}).json()["classes"].toInt(), 4);
        const QString gold = m_scratch.write("gold.tsv", "child\tparent\napple juice\tjuice\ngrape juice\tjuice\n");
        QCOMPARE(cli({"compare", owl, gold, "--json"}).json()["edges"]["recall"].toDouble(), 1.0);
        QVERIFY(cli(learn).errors.contains("exists"));
    }

    void edgesAreRevisedAndTermsPlaced()
    {
        const QString file = m_scratch.write("zoo.ttl", turtle("<http://example.org/zoo> a owl:Ontology ."));
        const QString run = m_scratch.path("run.json");
        const Outcome learned = cli({"learn", "taxonomy", file, "--terms", m_terms});
        m_scratch.write("run.json", learned.output);
        const QJsonArray proposals = learned.json()["proposals"].toArray();
        const auto decide = [&](const QStringList& options) {
            return cli(QStringList{"decide", file, run, "--reviewer", "annotator-1"} + options);
        };
        const QString second = proposals[1]["id"].toString();
        QCOMPARE(decide({"--accept", proposals[0]["id"].toString(), "--accept", second}).status, 0);
        QCOMPARE(decide({"--place", "qzxv", "--parent", "apple juice"}).status, 0);
        QCOMPARE(decide({"--place", "juice", "--parent", "qzxv"}).status, 1);
        QCOMPARE(cli({"reopen", file, second}).status, 0);
        QCOMPARE(decide({"--accept", second, "--reverse"}).status, 0);
        QVERIFY(cli({"decisions", file})
                    .output.contains("juice SubClassOf '" + proposals[1]["subjectLabel"].toString().toUtf8()));
    }

    void pairsAreRatedWithoutAnOntology()
    {
        const QString pairs = m_scratch.write("pairs.tsv", "child\tparent\napple juice\tjuice\njuice\tapple juice\n");
        const QList<QByteArray> lines = cli({"score", "taxonomy", "--pairs", pairs}).output.split('\n');
        QVERIFY(lines.at(1).split('\t').at(2).toDouble() > lines.at(2).split('\t').at(2).toDouble());
    }
};

QTEST_GUILESS_MAIN(TaxonomyCommandsTest)
#include "taxonomycommands_test.moc"
