#include "model/base/files.h"
#include "model/storage/imports.h"
#include "model/storage/missingimports.h"
#include "model/web/download.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"
#include "tests/support/webserver.h"

#include <QDir>
#include <QHostAddress>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;
using namespace std::chrono_literals;

namespace {

QByteArray importing(const QByteArray& iri, const QByteArrayList& imports = {}, const QByteArray& body = {})
{
    QByteArray header = '<' + iri + "> a owl:Ontology";
    for (const QByteArray& import : imports)
        header += " ; owl:imports <" + import + '>';
    return turtle(header + " .\n" + body);
}

QByteArray catalog(const QByteArray& entries)
{
    return "<catalog xmlns='urn:oasis:names:tc:entity:xmlns:xml:catalog'>\n" + entries + "\n</catalog>\n";
}

/// The names of the files read, and after a bar the missing IRIs.
QString summary(const OntologyFile& file)
{
    QStringList names;
    for (const Import& import : file.ontology->context().imports)
        names << QFileInfo(import.path).fileName();
    return names.join(',') + '|' + file.ontology->context().missingImports.join(',');
}

} // namespace

class ImportsTest : public QObject {
    Q_OBJECT

private slots:
    void resolves_data()
    {
        QTest::addColumn<QByteArray>("entries");
        const auto row = [](const char* name, const QByteArray& entries) { QTest::newRow(name) << entries; };
        row("raw space", "<uri name='http://x.example/a b' uri='my lib/a b.ttl'/>");
        row("escapes", "<uri name='http://x.example/a%20b' uri='my%20lib/a%20b.ttl'/>");
        row("backslash", "<uri name='http://x.example/a b' uri='my lib\\a b.ttl'/>");
        row("relative file IRI", "<uri name='http://x.example/a b' uri='file:my%20lib/a%20b.ttl'/>");
        row("base", "<group xml:base='my lib/'><group xml:base=''><uri name='http://x.example/a b' uri='a "
                    "b.ttl'/></group></group>");
        row("after a group", "<group xml:base='other/'/><uri name='http://x.example/a b' uri='my lib/a b.ttl'/>");
        row("duplicate", "<uri name='duplicate:http://x.example/a b' uri='my lib/a b.ttl'/>");
        row("stale entry first",
            "<uri name='http://x.example/a b' uri='gone.ttl'/><uri name='http://x.example/a b' uri='my lib/a b.ttl'/>");
        row("next catalog", "<nextCatalog catalog='my lib/next.xml'/>");
        row("rewrite", "<rewriteURI uriStartString='http://' rewritePrefix='no/'/><rewriteURI "
                       "uriStartString='http://x.example/' rewritePrefix='my lib/'/>");
    }

    void resolves()
    {
        QFETCH(QByteArray, entries);
        const Scratch scratch;
        scratch.write("catalog-v001.xml", catalog(entries));
        scratch.write(
            "my lib/next.xml",
            catalog("<nextCatalog catalog='../catalog-v001.xml'/><uri name='http://x.example/a b' uri='a b.ttl'/>"));
        scratch.write("my lib/a b.ttl", turtle(":Cat a owl:Class ."));
        scratch.write("my lib/a b", turtle(":Cat a owl:Class ."));
        const OntologyFile file =
            openOntology(scratch.write("main.ttl", importing("urn:main", {"http://x.example/a%20b"})));
        QVERIFY(file.warnings.empty());
        QVERIFY(file.ontology->isClass(zoo(*file.ontology, "Cat")));
    }

    void readsEachFileOnce()
    {
        const Scratch scratch;
        scratch.write("catalog-v001.xml", catalog("<uri name='urn:a' uri='lib/a.ttl'/><uri name='urn:alias' "
                                                  "uri='lib/../lib/a.ttl'/><uri name='urn:back' uri='main.ttl'/>"));
        scratch.write("lib/catalog-v001.xml",
                      catalog("<uri name='urn:b' uri='b.ttl'/><uri name='urn:a' uri='c.ttl'/>"));
        scratch.write("lib/a.ttl", importing("urn:a", {"urn:b", "c.ttl", "urn:main", "urn:back"}, "_:x a :Cat ."));
        scratch.write("lib/b.ttl", importing("urn:b", {"urn:a"}, "<urn:b> owl:versionIRI <urn:b:1> . _:x a :Cat ."));
        scratch.write("lib/c.ttl", importing("urn:c", {"urn:gone"}, "<urn:gone> a owl:Ontology ."));
        const OntologyFile file = openOntology(
            scratch.write("main.ttl", importing("urn:main", {"urn:a", "urn:alias", "urn:b:1"}, "_:x a :Cat .")));
        QCOMPARE(summary(file), "a.ttl,c.ttl,b.ttl|urn:gone");
        QCOMPARE(file.ontology->graph().subjects("rdf:type"_term, zoo(*file.ontology, "Cat")).size(), 3U);
        QCOMPARE(file.ontology->own().size(), 5U);
    }

    void warnsOfWhatItCannotRead()
    {
        const Scratch scratch;
        scratch.write("catalog-v001.xml", catalog("<uri name='urn:a' uri='a.ttl'/>\n<uri name='urn:b' uri='b.ttl'/>"));
        scratch.write("a.ttl", turtle(":Cat a ; ; ] ."));
        const QString path = scratch.write("main.ttl", importing("urn:main", {"urn:a", "urn:b"}));
        const OntologyFile file = openOntology(path);
        QCOMPARE(summary(file), "|urn:a,urn:b");
        QVERIFY(file.warnings.at(0).text().startsWith(scratch.path("a.ttl:7: ")));
        QVERIFY(file.warnings.at(1).text().startsWith(scratch.path("catalog-v001.xml:3: ")));

        const QByteArray broken = catalog("<uri name='urn:a' uri=a.ttl/>");
        scratch.write("catalog-v001.xml", broken);
        QVERIFY(openOntology(path).warnings.at(0).text().startsWith(scratch.path("catalog-v001.xml:2: ")));
        QVERIFY(
            !errorOf([&] { locateImport(path, "urn:b", scratch.write("b.ttl", importing("urn:b")), {}); }).isEmpty());
        QCOMPARE(readFile(scratch.path("catalog-v001.xml")), broken);
    }

    void stopsAtTheLimit()
    {
        const Scratch scratch;
        QByteArrayList names;
        while (std::cmp_less_equal(names.size(), maxImports)) {
            names << QByteArray::number(names.size()) + ".nt";
            QFile file(scratch.path(names.back()));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write("<urn:a> <urn:b> <urn:c> .\n") > 0);
        }
        const OntologyFile file = openOntology(scratch.write("main.ttl", importing("urn:main", names)));
        QCOMPARE(file.ontology->context().imports.size(), maxImports);
        QCOMPARE(file.ontology->context().missingImports.size(), 1);
        QVERIFY(file.warnings.at(0).cause.contains("limit"));
    }

    void locatingKeepsTheCatalogsBytes()
    {
        const Scratch scratch;
        const QByteArray start = "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<!-- \xe9 -->\r\n<c:catalog "
                                 "xmlns:c='urn:oasis:names:tc:entity:xmlns:xml:catalog'>";
        const QByteArray end = "\r\n\t<c:uri name='urn:a?x=1&amp;y' uri='gone.ttl'/>\r\n</c:catalog>";
        scratch.write("src/catalog-v001.xml", start + end);
        const QString path = scratch.write("src/main.ttl", importing("urn:main", {"urn:a?x=1&y"}));
        QCOMPARE(cli({"imports", path, "--locate", "urn:a?x=1&y=" + scratch.write("notes.txt", "# nothing")}).status,
                 2);
        const QString option = "urn:a?x=1&y=" + scratch.write("a #=1.ttl", importing("urn:a"));
        QCOMPARE(cli({"imports", path, "--locate", option, "--locate", option}).status, 0);
        QCOMPARE(readFile(scratch.path("src/catalog-v001.xml")),
                 start +
                     "\r\n\t<c:uri id=\"User Entered Import Resolution\" name=\"urn:a?x=1&amp;y\" "
                     "uri=\"../a%20%23%3D1.ttl\"/>" +
                     end);
        QCOMPARE(summary(openOntology(path)), "a #=1.ttl|");
    }

    void downloadsOnlyWhatIsAskedFor()
    {
        const WebServer further(QMap<QByteArray, QByteArray>{});
        const WebServer server({{"/old", WebServer::redirect("/new")},
                                {"/new", WebServer::found(importing("urn:a", {further.address("/b")}))}});
        const Scratch scratch;
        scratch.write("catalog-v001.xml",
                      catalog("<uri name='urn:x/..%2F.a b.exe/a.owl' uri='" + server.address("/old") + "'/>"));
        scratch.write("imports/a.ttl", "mine");
        const QString iri = "urn:x/..%2F.a%20b.exe/a.owl";
        const QString path = scratch.write("main.ttl", importing("urn:main", {iri.toUtf8()}));
        QCOMPARE(cli({"imports", path, "--json"}).json()["missingImports"][0]["address"].toString(),
                 server.address("/old"));
        QVERIFY(server.requests().isEmpty());

        const Outcome outcome = cli({"imports", path, "--json", "--download", iri});
        QCOMPARE(outcome.json()["imports"][0]["path"].toString(), scratch.path("imports/a-2.ttl"));
        QCOMPARE(outcome.json()["missingImports"][0]["iri"].toString(), further.address("/b"));
        QCOMPARE(readFile(scratch.path("imports/a.ttl")), "mine");
        QCOMPARE(server.requests().join(' '), "/old /new");
        QVERIFY(further.requests().isEmpty());
        QCOMPARE(cli({"imports", path, "--download", server.address("/new")}).status, 2);
    }

    void storesNoBadReply()
    {
        const Scratch scratch;
        const QString path = scratch.write("main.ttl", importing("urn:main"));
        const WebServer server({{"/page", WebServer::found("<html><body>Log in</body></html>")},
                                {"/cut", "HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n" + importing("urn:a")},
                                {"/loop", WebServer::redirect("/loop")},
                                {"/file", WebServer::redirect(QUrl::fromLocalFile(path).toEncoded())}});
        const auto error = [&](const char* end) {
            return errorOf([&] { downloadImport(path, {"urn:a", QUrl(server.address(end))}, {}); });
        };
        QVERIFY(error("/page").contains("web page"));
        QVERIFY(error("/gone").contains("404"));
        QVERIFY(!error("/cut").isEmpty());
        QVERIFY(error("/loop").contains("redirect"));
        QVERIFY(error("/file").contains("no http or https"));
        QCOMPARE(QDir(scratch.path({})).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"main.ttl"});
    }

    void boundsADownload()
    {
        const WebServer server({{"/large", "HTTP/1.0 200 OK\r\n\r\n" + QByteArray(5000, 'x')}, {"/silent", {}}});
        const auto error = [&](const char* end, const ReplyLimits& limits) {
            return errorOf([&] { download(QUrl(server.address(end)), "*/*", {}, {limits}); });
        };
        QVERIFY(error("/large", {.bytes = 4999}).contains("larger"));
        QCOMPARE(error("/large", {.bytes = 5000}), "");
        QVERIFY(error("/silent", {.silence = 20ms}).contains("does not answer"));
        QVERIFY(error("/silent", {.total = 20ms}).contains("too long"));
        std::stop_source stop;
        const Progress stopping(stop.get_token(), [&](const QString& stage, double) {
            if (stage == "Downloading")
                stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, download(QUrl(server.address("/silent")), "*/*", stopping));
    }

    /// Compares values only; nothing is connected to.
    void judgesRedirects()
    {
        const auto allows = [](const char* from, const char* fromHost, const char* to, const char* toHost) {
            return errorOf(
                       [&] { checkRedirect(QUrl(from), {QHostAddress(fromHost)}, QUrl(to), {QHostAddress(toHost)}); })
                .isEmpty();
        };
        QVERIFY(allows("http://a.example", "203.0.113.1", "https://b.example", "2001:db8::1"));
        QVERIFY(allows("http://a.example", "10.0.0.1", "http://b.example", "10.0.0.2"));
        QVERIFY(!allows("https://a.example", "203.0.113.1", "http://b.example", "203.0.113.2"));
        for (const char* host : {"127.0.0.1", "0.0.0.0", "10.1.2.3", "172.31.0.1", "192.168.1.1", "169.254.1.1",
                                 "100.64.0.1", "::1", "::", "fd00::1", "fe80::1", "::ffff:10.0.0.1"})
            QVERIFY2(!allows("http://a.example", "203.0.113.1", "http://b.example", host), host);
    }
};

QTEST_GUILESS_MAIN(ImportsTest)
#include "imports_test.moc"
