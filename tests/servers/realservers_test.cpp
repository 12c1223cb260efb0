#include "learners/corpus/corpus.h"
#include "learners/sources/opensearchapi.h"
#include "learners/sources/source.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"
#include "tests/support/mockwiki.h"

#include <QJsonArray>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

Consent agree(const RequestPlan& /*plan*/, const Progress& /*progress*/)
{
    return {Consent::Answer::Send};
}

SourceSettings wikiAt(const char* variable, const QString& user = {})
{
    return sourceSettings(
        "wiki", "mediawiki",
        {{"address", qEnvironmentVariable(variable)}, {"contact", "desk@example.org"}, {"user", user}, {"rate", 0}});
}

SourceSettings indexCalled(const QString& index, Arguments values = {})
{
    values.insert({{"address", qEnvironmentVariable("OPENSEARCH_ADDRESS")}, {"index", index}});
    return sourceSettings(index, "opensearch", values);
}

} // namespace

/// tests/servers/run starts the servers.
class RealServersTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    void compareWithTheLocalIndex(const SourceSettings& settings)
    {
        const QStringList words{"drink",     "green tea", "tea green",          "quince",
                                "fermented", "nothing",   "cider\" OR \"kvass", "rye*"};
        const CorpusPtr corpus = Corpus::open({m_scratch.path("articles")});
        std::vector<HitQuery> queries;
        for (const QString& first : words) {
            for (const QString& second : words)
                queries.push_back({{{first}, {second}}});
        }
        const std::vector<HitCount> counts = RemoteSource(settings, agree).count(queries, {});
        for (std::size_t index = 0; index < queries.size(); ++index) {
            QStringList phrases = queries[index].names[0] + queries[index].names[1];
            const qint64 expected = std::ssize(corpus->documentsWith(phrases.replaceInStrings("*", "")));
            QVERIFY2(counts[index].hits == expected,
                     qPrintable(phrases.join(" & ") + ": " + QString::number(counts[index].hits)));
        }
        QCOMPARE(RemoteSource(settings, agree).count({{{{"tea"}}, true}}, {}).front().hits, 1);
    }

    void placeKvass(const SourceSettings& settings, const QString& url)
    {
        saveSource(settings);
        const Outcome run = cli({"learn", "taxonomy",
                                 m_scratch.write("pantry.ttl", turtle(":Drink a owl:Class . :Fruit a owl:Class .")),
                                 "--term", "kvass", "--source", settings.name, "--send"});
        const QJsonValue proposal = run.json()["proposals"][0];
        QVERIFY2(proposal["objectLabel"] == "Drink", qPrintable(run.errors));
        QCOMPARE(proposal["passages"][0]["title"], "Kvass");
        QVERIFY(proposal["passages"][0]["url"].toString().endsWith(url));
        QVERIFY(QDate::fromString(proposal["passages"][0]["date"].toString(), Qt::ISODate).isValid());
    }

private slots:
    void initTestCase()
    {
        const QMap<QString, QString> articles = wikiArticles();
        QStringList arguments{qEnvironmentVariable("WIKI_SCRIPTS") + "/importTextFiles.php"};
        for (const QString& title : articles.keys())
            arguments << m_scratch.write("articles/" + title + ".txt", articles[title].toUtf8());
        QCOMPARE(QProcess::execute("php", arguments), 0);
        QCOMPARE(QProcess::execute("php", {qEnvironmentVariable("WIKI_SCRIPTS") + "/rebuildtextindex.php"}), 0);
    }

    void countsAndReadsAWiki()
    {
        QVERIFY(testSource(wikiAt("WIKI_ADDRESS"), {}, {}).startsWith("Pantry, MediaWiki"));
        compareWithTheLocalIndex(wikiAt("WIKI_ADDRESS"));
        placeKvass(wikiAt("WIKI_ADDRESS"), "Kvass");
    }

    void signsInToAPrivateWiki()
    {
        QVERIFY(errorOf([] { testSource(wikiAt("PRIVATE_WIKI_ADDRESS"), {}, {}); }).contains("private"));
        const SourceSettings settings = wikiAt("PRIVATE_WIKI_ADDRESS", qEnvironmentVariable("WIKI_USER"));
        qputenv("AXIOMAT_PASSWORD_WIKI", "wrong");
        QVERIFY(errorOf([&] { testSource(settings, {}, {}); }).contains("does not accept"));
        qputenv("AXIOMAT_PASSWORD_WIKI", qgetenv("WIKI_PASSWORD"));
        placeKvass(settings, "Kvass");
    }

    void verifiesCertificates()
    {
        const QString identity = m_scratch.path("self-signed.pem");
        QCOMPARE(
            QProcess::execute(
                "openssl",
                QString("req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=tests -addext subjectAltName=IP:127.0.0.1")
                        .split(' ')
                    << "-keyout" << identity << "-out" << identity),
            0);
        const WebServer server(wikiReply, identity);
        Arguments values{{"address", server.address("/api.php")}, {"contact", "desk@example.org"}};
        const auto error = [&] {
            return errorOf([&] { testSource(sourceSettings("tls", "mediawiki", values), {}, {}); });
        };
        QVERIFY2(error().contains("SSL handshake failed"), qPrintable(error()));
        QVERIFY(server.requests().isEmpty());
        values["certificate"] = identity;
        QCOMPARE(error(), "");
    }

    void loadsCountsAndReadsAnIndex()
    {
        if (!qEnvironmentVariableIsSet("OPENSEARCH_ADDRESS"))
            QSKIP("OpenSearch is not installed.");
        const SourceSettings settings = indexCalled("pantry");
        saveSource(settings);
        const QStringList load{"source", "load", "pantry", "--corpus", m_scratch.path("articles"), "--shards", "3"};
        QCOMPARE(cli(load).status, 2);
        QVERIFY(errorOf([&] { testSource(settings, {}, {}); }).contains("no such index"));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(cli(load + QStringList{"--send"}).output, "Loaded 7 documents.\n");
        compareWithTheLocalIndex(settings);
        placeKvass(settings, "/Kvass.txt");
        QVERIFY(errorOf([] {
                    testSource(indexCalled("pantry", {{"text-field", "url"}}), {}, {});
                }).contains("text field “url”"));
    }

    void readsAnIndexOfAnotherShape()
    {
        if (!qEnvironmentVariableIsSet("OPENSEARCH_ADDRESS"))
            QSKIP("OpenSearch is not installed.");
        const SourceSettings settings = indexCalled("reports", {{"text-field", "body.parts"}, {"title-field", "head"}});
        Courier courier(settings, {}, {});
        QByteArray lines;
        // More than a search counts unless it is told to.
        for (int filler = 0; filler < 10'050; ++filler)
            lines += "{\"index\":{}}\n{\"body\":{\"parts\":[\"Filler\"]}}\n";
        lines += R"({"index":{"_id":"Kvass"}})"
                 "\n" +
                 opensearch::lineOf({{"head", "Kvass"},
                                     {"body", QJsonObject{{"parts", QJsonArray{wikiArticles()["Kvass"], "More."}}}}});
        QCOMPARE(opensearch::send(courier, "POST", "/_bulk?refresh=true", lines).status, 200);
        QCOMPARE(RemoteSource(settings, agree).count({{{{"filler"}}}}, {}).front().hits, 10'050);
        placeKvass(settings, "/reports/_doc/Kvass");
    }
};

QTEST_GUILESS_MAIN(RealServersTest)
#include "realservers_test.moc"
