#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"
#include "tests/support/mockwiki.h"

#include <QJsonArray>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray pantry = R"(
    :Drink a owl:Class . :Fruit a owl:Class .
    :Cider a owl:Class ; rdfs:subClassOf :Drink . :GreenTea a owl:Class ; rdfs:subClassOf :Drink .
    :Apple a owl:Class ; rdfs:subClassOf :Fruit . :Perry a owl:Class ; owl:deprecated true .
)";

} // namespace

class SourceCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<WebServer> m_wiki;
    QString m_file;

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME"})
            qputenv(variable, m_scratch->path("home").toUtf8());
        m_wiki = std::make_unique<WebServer>(wikiReply);
        m_file = m_scratch->write("pantry.ttl", turtle(pantry));
        QCOMPARE(cli({"source", "add", "mediawiki", "wiki", "--address", m_wiki->address("/w/api.php"), "--contact",
                      "desk@example.org", "--rate", "0"})
                     .status,
                 0);
    }

    void keepsAList()
    {
        QCOMPARE(cli({"source", "list", "--json"}).json()[0]["settings"]["contact"], "desk@example.org");
        QVERIFY(cli({"source", "test", "wiki"}).output.startsWith("Pantry, MediaWiki 1.45, CirrusSearch answers"));
        QVERIFY(cli({"source", "test", "other"}).errors.contains("only wiki"));
        QVERIFY(cli({"source", "add", "mediawiki", "w", "--address", m_wiki->address("/wiki"), "--contact", "x"})
                    .errors.contains("api.php"));
        QCOMPARE(cli({"source", "remove", "wiki"}).status, 0);
        QCOMPARE(cli({"source", "list"}).output, "");
    }

    void listsTheRequestsUntilToldToSend()
    {
        const QStringList command{"learn", "taxonomy", m_file, "--term", "kvass", "--source", "wiki"};
        const Outcome refused = cli(command);
        QCOMPARE(refused.status, 2);
        for (const char* shown : {"/w/api.php", "Sends:  kvass\n", "At most 5 requests", "--send"})
            QVERIFY2(refused.errors.contains(shown), qPrintable(refused.errors));
        QVERIFY(m_wiki->requests().isEmpty());

        const Outcome sent = cli(command + QStringList{"--send"});
        const QJsonValue proposal = sent.json()["proposals"][0];
        QCOMPARE(proposal["objectLabel"], "Drink");
        QCOMPARE(proposal["passages"][0]["url"], QString(m_wiki->address("/wiki/Kvass")));
        QCOMPARE(proposal["passages"][0]["title"], "Kvass");
        QCOMPARE(proposal["passages"][0]["date"], "2020-02-03");
        QCOMPARE(sent.json()["source"]["source"], "wiki");
        m_wiki.reset();
        QCOMPARE(cli(command).output, sent.output);
    }

    void servesEveryTextLearner()
    {
        const QString other =
            m_scratch->write("other.ttl", turtle(pantry).replace("/zoo#", "/shop#").replace(":Cider", ":Kvass"));
        for (const QStringList& command : {QStringList{"disjointness"},
                                           {"relations", "--min-count", "1", "--min-confidence", "0"},
                                           {"mappings", "--target", other, "--method", "paper"}}) {
            const Outcome run = cli(QStringList{"learn"} + command + QStringList{m_file, "--source", "wiki", "--send"});
            QVERIFY2(run.json()["inputDigests"]["corpus"].isString(), qPrintable(run.errors));
            QVERIFY2(!run.json()["proposals"].toArray().isEmpty(), qPrintable(command.first() + run.errors));
        }
        const QByteArray asked = m_wiki->requests().join().toLower();
        QVERIFY(asked.contains("green%20tea") && asked.contains("kvass") && !asked.contains("perry"));
        QVERIFY(cli({"learn", "relations", m_file}).errors.contains("at least one"));
    }

    void asksFirstAboutTheTopAndTheBranch()
    {
        const auto planOf = [&](const QStringList& options) {
            return cli(QStringList{"learn", "disjointness", m_file, "--source", "wiki"} + options).errors;
        };
        QVERIFY(planOf({"--source-names", "2"}).contains("Sends:  Drink; Fruit\n"));
        const QString description = QString("sour drink ").repeated(30);
        QVERIFY(cli({"learn", "taxonomy", m_file, "--term", description, "--term", "kvass", "--source", "wiki"})
                    .errors.contains("Sends:  kvass\n"));
        QVERIFY(planOf({"--branch", "Fruit"}).contains("Sends:  Fruit; Apple\n"));
    }

    void countsHitsAtTheSourceAlone()
    {
        const QString known = m_scratch->write(
            "known.tsv", "child\tparent\tlabel\n"
                         "cider\tdrink\t+\ngreen tea\tdrink\t+\napple\tfruit\t+\nquince\tfruit\t+\ncider\tliquid\t+\n"
                         "green tea\tfruit\t-\napple\tkvass\t-\nquince\tdrink\t-\nfruit\tkvass\t-\ndrink\tapple\t-\n");
        m_scratch->write("own/notes.txt", "Kvass is a drink. Kvass goes with an apple.");
        const Outcome run =
            cli({"learn", "taxonomy", m_file, "--term", "kvass", "--method", "paper", "--train", known,
                 "--min-confidence", "0", "--corpus", m_scratch->path("own"), "--source", "wiki", "--send"});
        const QJsonValue proposal = run.json()["proposals"][0];
        QVERIFY2(proposal["measures"][1]["value"] == 1, qPrintable(run.errors + run.output));
        QVERIFY(proposal["evidence"].toArray().last()["statement"].toString().contains(m_wiki->address("/w/api.php")));
        QVERIFY(run.errors.contains("Count the hits"));
    }

    void writesPagesAsACorpus()
    {
        const QString pages = m_scratch->path("pages.jsonl");
        QCOMPARE(cli({"source", "fetch", m_file, "--source", "wiki", "--send", "-o", pages}).status, 0);
        QVERIFY(cli({"corpus", "--corpus", pages, "--json"}).json()["documents"].toArray().size() >= 5);
    }

    void wantsAPasswordAndNeverWritesIt()
    {
        cli({"source", "add", "searxng", "my-web", "--address", m_wiki->address({}), "--user", "reader"});
        QVERIFY(cli({"source", "test", "my-web"}).errors.contains("AXIOMAT_PASSWORD_MY_WEB"));
        qputenv("AXIOMAT_PASSWORD_MY_WEB", "hush-hush");
        const Outcome failed = cli({"learn", "disjointness", m_file, "--source", "my-web", "--send"});
        QVERIFY(failed.errors.contains("lacks the results") && !failed.errors.contains("hush"));
        QVERIFY(!readFile(m_scratch->path("home/axiomat/sources.json")).contains("hush"));
    }
};

QTEST_GUILESS_MAIN(SourceCommandsTest)
#include "sourcecommands_test.moc"
