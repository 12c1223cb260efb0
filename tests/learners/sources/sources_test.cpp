#include "learners/sources/source.h"
#include "model/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/mockwiki.h"

#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

Consent agree(const RequestPlan& /*plan*/, const Progress& /*progress*/)
{
    return {Consent::Answer::Send, "typed secret"};
}

Consent stayOffline(const RequestPlan& /*plan*/, const Progress& /*progress*/)
{
    return {};
}

SourceSettings wikiAt(const WebServer& server, qlonglong rate = 0)
{
    return sourceSettings("wiki", "mediawiki",
                          {{"address", server.address("/w/api.php")}, {"contact", "desk@example.org"}, {"rate", rate}});
}

SourceSettings searxngAt(const WebServer& server)
{
    return sourceSettings("web", "searxng", {{"address", server.address("/")}, {"rate", 0}});
}

SourceSettings indexAt(const WebServer& server, const QString& user = {})
{
    return sourceSettings("my-index", "opensearch",
                          {{"address", server.address({})}, {"index", "papers"}, {"user", user}});
}

/// For the pages that these tests serve themselves.
bool isLoopback(const QHostAddress& host)
{
    return host.isLoopback();
}

QList<QJsonObject> pagesOf(const GatheredPages& gathered)
{
    QList<QJsonObject> pages;
    for (const QByteArray& line : readFile(gathered.path).trimmed().split('\n'))
        pages << QJsonDocument::fromJson(line).object();
    return pages;
}

QByteArray resultsAt(const QByteArrayList& links)
{
    QJsonArray results{QJsonObject{{"url", QJsonValue()}}};
    for (const QByteArray& link : links)
        results.append(QJsonObject{{"url", QString(link)}, {"title", "Listed"}});
    return jsonReply({{"results", results}, {"number_of_results", 0}});
}

QByteArray indexReply(const WebRequest& request, const QByteArray& response)
{
    return WebServer::found(request.path.contains("_field_caps") ? R"({"fields":{"text":{"text":{"searchable":true}}}})"
                                                                 : R"({"responses":[)" + response + "]}");
}

const QByteArray sevenHits = R"({"timed_out":false,"_shards":{"total":3,"successful":3},)"
                             R"("hits":{"total":{"value":7,"relation":"eq"}}})";

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_home;

private slots:
    void init()
    {
        m_home = std::make_unique<Scratch>();
        qputenv("XDG_CACHE_HOME", m_home->path("cache").toUtf8());
    }

    void sendsNothingWithoutConsent()
    {
        const WebServer server(wikiReply);
        QVERIFY(errorOf([&] { RemoteSource(wikiAt(server), {}).gather({{"cider"}}, 1, {}); }).contains("consent"));
        RequestPlan shown;
        RemoteSource source(wikiAt(server, 60), [&](const RequestPlan& plan, const Progress&) -> Consent {
            shown = plan;
            throw Cancelled();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, source.gather({{"cider"}, {"green tea"}}, 3, {}));
        QCOMPARE(shown.address, server.address("/w/api.php"));
        QCOMPARE(shown.labels, (QStringList{"cider", "green tea"}));
        QCOMPARE(shown.requests, 1 + 2 + 6);
        QCOMPARE(shown.time.count(), 9);
        QVERIFY(server.requests().isEmpty());
    }

    void speaksCirrusSearch()
    {
        const WebServer server(wikiReply);
        const std::vector<HitCount> counts = RemoteSource(wikiAt(server), agree)
                                                 .count({{{{"drink"}, {"green tea", "green teas"}}},
                                                         {{{"green tea", "green teas"}, {"drink"}}},
                                                         {{{"tea"}}, true, {"leaves"}},
                                                         {{{"-a\" OR intitle:b* \\ c+d&e~"}}}},
                                                        {});
        QStringList queries;
        for (const WebRequest& request : server.received()) {
            if (request.head.contains("(desk@example.org)") && request.field("maxlag") == "5")
                queries << request.field("srsearch");
        }
        QCOMPARE(queries, (QStringList{"", R"("drink"~ "green tea"~)", R"(intitle:"tea" "leaves"~)",
                                       R"("-a OR intitle b c+d&e"~)"}));
        QCOMPARE((QList{counts[0].hits, counts[1].hits, counts[2].hits, counts[3].hits}), (QList<qint64>{2, 2, 1, 0}));
        QCOMPARE(counts[0].date, QDate::currentDate());
    }

    void takesNoFailureForACount_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& body, const char* cause) {
            QTest::newRow(name) << WebServer::found(body) << cause;
        };
        row("estimate", R"({"query":{"search":[],"searchinfo":{"totalhits":9,"approximate_totalhits":true}}})",
            "estimates");
        row("absent", R"({"query":{"search":[]}})", "does not count");
        row("partial",
            R"({"warnings":{"search":{"warnings":"Timed out"}},"query":{"search":[],"searchinfo":{"totalhits":1}}})",
            "Timed out");
        row("error", R"({"error":{"code":"backend","info":"It broke"}})", "It broke");
        row("empty", "", "empty");
        row("broken", R"({"query":{"search":[],"searchinfo":{"totalhits":1)", "cut off");
        QTest::newRow("cut off")
            << WebServer::found(R"({"query":{"search":[],"searchinfo":{"totalhits":1}}}  )").chopped(2) << "closed";
        QTest::newRow("forbidden") << WebServer::status(403) << "403";
        QTest::newRow("redirect") << WebServer::redirect("/login") << "not followed";
        QTest::newRow("long wait") << WebServer::status(429, "Retry-After: 7200\r\n") << "120 minute";
        QTest::newRow("late date") << WebServer::status(503, "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n")
                                   << "come back";
        QTest::newRow("ever busy") << WebServer::status(429, "Retry-After: 0\r\n") << "too busy";
    }

    void takesNoFailureForACount()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, cause);
        const WebServer server(
            [&](const WebRequest& request) { return request.field("list").isEmpty() ? wikiReply(request) : reply; });
        const QString error = errorOf([&] { RemoteSource(wikiAt(server), agree).count({{{{"cider"}}}}, {}); });
        QVERIFY2(error.contains(cause), qPrintable(error));
        QVERIFY(errorOf([&] {
                    RemoteSource(wikiAt(server), stayOffline).count({{{{"cider"}}}}, {});
                }).contains("lack 1 hit count"));
    }

    void waitsAsItIsTold_data()
    {
        QTest::addColumn<QByteArray>("busy");
        QTest::addColumn<int>("leastMilliseconds");
        QTest::newRow("429") << WebServer::status(429, "Retry-After: 1\r\n") << 1000;
        QTest::newRow("maxlag") << WebServer::status(200, "Retry-After: 1\r\n", R"({"error":{"code":"maxlag"}})")
                                << 5000;
        QTest::newRow("rate") << QByteArray() << 100;
    }

    void waitsAsItIsTold()
    {
        QFETCH(QByteArray, busy);
        QFETCH(int, leastMilliseconds);
        const WebServer server(
            [&](const WebRequest& request) { return busy.isEmpty() ? wikiReply(request) : std::exchange(busy, {}); });
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(RemoteSource(wikiAt(server, 600), agree).count({{{{"cider"}}}}, {}).front().hits, 3);
        QVERIFY(timer.elapsed() >= leastMilliseconds);
    }

    void resumesAndReplaysWithoutRepeats()
    {
        std::stop_source stop;
        int answered = 0;
        const WebServer server([&](const WebRequest& request) {
            if (++answered != 5)
                return wikiReply(request);
            stop.request_stop();
            return WebServer::status(429, "Retry-After: 1\r\n");
        });
        const std::vector<Phrases> names{{"cider"}, {"quince"}, {"nothing"}};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 RemoteSource(wikiAt(server), agree).gather(names, 2, {stop.get_token(), {}}));
        const GatheredPages gathered = RemoteSource(wikiAt(server), agree).gather(names, 2, {});
        QByteArrayList requests = server.requests();
        requests.removeAt(4);
        QCOMPARE(requests.size(), 1 + 3 + 4);
        QCOMPARE(QSet(requests.begin(), requests.end()).size(), requests.size());
        QCOMPARE(pagesOf(gathered).last(), (QJsonObject{{"title", "Quince"},
                                                        {"text", wikiArticles()["Quince"]},
                                                        {"url", QString(server.address("/wiki/Quince"))},
                                                        {"date", "2020-02-03"}}));
        const qsizetype sent = server.requests().size();
        QCOMPARE(RemoteSource(wikiAt(server), {}).gather(names, 2, {}).path, gathered.path);
        const GatheredPages partial = RemoteSource(wikiAt(server), stayOffline).gather({{"cider"}, {"kvass"}}, 2, {});
        QCOMPARE(partial.count, 2);
        QVERIFY(partial.skipped.front().cause.contains("kvass"));
        QCOMPARE(server.requests().size(), sent);
        ReplyCache::forget(wikiAt(server));
        QCOMPARE(RemoteSource(wikiAt(server), stayOffline).gather(names, 2, {}).count, 0);
    }

    void pagesThroughSearxngAndBoundsDownloads()
    {
        const WebServer site({{"/a", WebServer::found("<title>Caf\xe9</title><nav>Home</nav><p>Kvass is sour.</p>",
                                                      "text/html; charset=ISO-8859-1")},
                              {"/moved", WebServer::redirect("/b")},
                              {"/b", WebServer::found("Kvass is cheap.", "text/plain")},
                              {"/image", WebServer::found("GIF89a", "image/gif")},
                              {"/huge", WebServer::found(QByteArray(9 << 20, 'x'), "text/plain")},
                              {"/down", WebServer::status(503)}});
        const WebServer engine([&](const WebRequest& request) {
            return resultsAt(request.field("pageno") == "1"
                                 ? QByteArrayList{site.address("/a"), site.address("/a#part"), site.address("/image")}
                                 : QByteArrayList{site.address("/a"), site.address("/moved"), site.address("/huge"),
                                                  site.address("/down"), "file:///notes.txt"});
        });
        RemoteSource source(searxngAt(engine), agree, isLoopback);
        const GatheredPages gathered = source.gather({{"kvass !!g :de <3"}}, 10, {});
        QStringList queries;
        for (const WebRequest& request : engine.received())
            queries << request.field("q") + request.field("pageno");
        QCOMPARE(queries, (QStringList{R"("kvass g de 3"1)", R"("kvass g de 3"2)"}));
        const QList<QJsonObject> pages = pagesOf(gathered);
        QCOMPARE(pages.size(), 2);
        QCOMPARE(pages[0]["title"], "Café");
        QVERIFY(!pages[0]["text"].toString().contains("Home"));
        QCOMPARE(pages[1]["text"], "Kvass is cheap.");
        QCOMPARE(pages[1]["date"], QDate::currentDate().toString(Qt::ISODate));
        QCOMPARE(gathered.skipped.size(), 4);
        const qsizetype before = site.requests().size();
        source.gather({{"kvass !!g :de <3"}}, 10, {});
        QCOMPARE(site.requests().mid(before), QByteArrayList{"/down"});
        QVERIFY(errorOf([&] { source.count({{{{"kvass"}}}}, {}); }).contains("no hit counts"));
    }

    void followsNoLinkToAPrivateAddress()
    {
        const WebServer site({{"/a", WebServer::found("Secret.", "text/plain")}});
        const WebServer engine([&](const WebRequest&) { return resultsAt({site.address("/a")}); });
        const GatheredPages gathered = RemoteSource(searxngAt(engine), agree).gather({{"kvass"}}, 1, {});
        QVERIFY(gathered.skipped.front().cause.contains("private address"));
        QVERIFY(site.requests().isEmpty());
    }

    void explainsWhatSearxngRefuses()
    {
        const auto errorFor = [](const QByteArray& reply) {
            const WebServer engine([&](const WebRequest&) { return reply; });
            return errorOf([&] { RemoteSource(searxngAt(engine), agree).gather({{"kvass"}}, 1, {}); });
        };
        QVERIFY(errorFor(WebServer::status(403)).contains("search.formats"));
        QVERIFY(errorFor(WebServer::found("<html>")).contains("not the JSON"));
        QCOMPARE(errorFor(WebServer::found(R"({"results":[],"unresponsive_engines":[]})")), "");
    }

    void goesOnAfterAFailedSearchAndSavesNone()
    {
        const WebServer site({{"/a", WebServer::found("Kvass is sour.", "text/plain")}});
        const WebServer engine([&](const WebRequest& request) {
            return request.field("q").contains("kvass")
                       ? resultsAt({site.address("/a")})
                       : WebServer::found(R"({"results":[],"unresponsive_engines":[["one","CAPTCHA"]]})");
        });
        for (const qsizetype requests : {2, 3}) {
            const GatheredPages gathered =
                RemoteSource(searxngAt(engine), agree, isLoopback).gather({{"sbiten"}, {"kvass"}}, 1, {});
            QCOMPARE(gathered.count, 1);
            QVERIFY(gathered.skipped.front().cause.contains("CAPTCHA"));
            QCOMPARE(engine.requests().size(), requests);
        }
    }

    void showsEveryFormThatLeaves()
    {
        const WebServer server(wikiReply);
        QStringList shown;
        const auto look = [&](const RequestPlan& plan, const Progress&) {
            shown += plan.labels;
            return Consent{};
        };
        const Phrases name{"tea", "teas"};
        RemoteSource(wikiAt(server), look).gather({name}, 1, {});
        RemoteSource(indexAt(server), look).gather({name}, 1, {});
        QVERIFY(errorOf([&] { RemoteSource(indexAt(server), look).count({{{name}}}, {}); }).contains("lack"));
        QCOMPARE(shown, (QStringList{"tea", "tea / teas", "tea / teas"}));
    }

    void asksAPlainWikiForPossessivesAsItIndexesThem()
    {
        const WebServer server([](const WebRequest& request) {
            return request.field("srsearch").isEmpty()
                       ? WebServer::found(R"({"query":{"general":{"generator":"MediaWiki","dbtype":"mysql"}}})")
                       : wikiReply(request);
        });
        RemoteSource(wikiAt(server), agree).count({{{{"St. John's wort"}}}}, {});
        QCOMPARE(server.received().back().field("srsearch"), "\"St. John John's wort\"");
    }

    void keepsItsCountsWhileTheRepliesAreCleared()
    {
        const WebServer server(wikiReply);
        RemoteSource(wikiAt(server), agree).count({{{{"cider"}}}}, {});
        const QString pages = RemoteSource(wikiAt(server), agree).gather({{"cider"}}, 1, {}).path;
        RemoteSource source(wikiAt(server), [&](const RequestPlan& plan, const Progress& progress) {
            ReplyCache(wikiAt(server)).clear();
            return agree(plan, progress);
        });
        QCOMPARE(source.count({{{{"cider"}}}, {{{"kvass"}}}}, {}).front().hits, 3);
        QVERIFY(
            errorOf([&] { RemoteSource(wikiAt(server), stayOffline).count({{{{"cider"}}}}, {}); }).contains("lack"));
        QVERIFY(!readFile(pages).isEmpty());
    }

    void takesAddressesAsTheyArePasted()
    {
        const auto wiki = [](const char* address) {
            return sourceSettings("wiki", "mediawiki", {{"address", address}, {"contact", "desk@example.org"}})
                .endpoint();
        };
        QCOMPARE(wiki(" wiki.invalid/w/api.php "), "https://wiki.invalid/w/api.php");
        QCOMPARE(wiki("https://wiki.invalid/wiki/Green tea#History"), "https://wiki.invalid/w/api.php");
        QCOMPARE(wiki("http://wiki.invalid/wiki/index.php?title=Tea"), "http://wiki.invalid/wiki/api.php");
        QCOMPARE(wiki("http://wiki.invalid/index.php/Tea"), "http://wiki.invalid/api.php");
        QCOMPARE(sourceSettings("web", "searxng", {{"address", "http://search.invalid/search?q=tea"}}).endpoint(),
                 "http://search.invalid");
    }

    void takesOnlyExactCountsFromAnIndex()
    {
        const auto errorFor = [](const QByteArray& response) {
            const WebServer server([&](const WebRequest& request) { return indexReply(request, response); });
            return errorOf(
                [&] { QCOMPARE(RemoteSource(indexAt(server), agree).count({{{{"kvass"}}}}, {}).front().hits, 7); });
        };
        QCOMPARE(errorFor(sevenHits), "");
        QVERIFY(errorFor(QByteArray(sevenHits).replace(R"("eq")", R"("gte")")).contains("no exact count"));
        QVERIFY(errorFor(QByteArray(sevenHits).replace("false", "true")).contains("only a part"));
        QVERIFY(errorFor(QByteArray(sevenHits).replace("ful\":3", "ful\":2")).contains("only a part"));
        QVERIFY(errorFor(R"({"error":{"reason":"Rejected"}})").contains("Rejected"));
        QVERIFY(errorFor({}).contains("lacks"));
    }

    void guardsCredentials()
    {
        const WebServer server([&](const WebRequest& request) { return indexReply(request, sevenHits); });
        RemoteSource(indexAt(server, "reader"), agree).count({{{{"kvass"}}}}, {});
        QVERIFY(server.received().back().head.contains(QByteArray("reader:typed secret").toBase64()));
        qputenv("AXIOMAT_API_KEY_MY_INDEX", "a2V5");
        RemoteSource(indexAt(server), agree).count({{{{"kvass"}}}}, {});
        QVERIFY(server.received().back().head.contains("ApiKey a2V5"));
        // Making a courier connects to nothing.
        const SourceSettings plain = sourceSettings("far", "searxng", {{"address", "http://search.invalid"}});
        QVERIFY(errorOf([&] { Courier(plain, {"reader", "secret"}, {}); }).contains("encrypted"));
        const QString error = errorOf([] {
            sourceSettings("far", "searxng", {{"address", "https://me:secret@search.invalid"}});
        });
        QVERIFY(error.contains("password") && !error.contains("secret"));
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "sources_test.moc"
