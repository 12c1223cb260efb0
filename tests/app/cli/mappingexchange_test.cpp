#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/mappingfiles.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class MappingExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void importsExportsAndCompares()
    {
        const Scratch scratch;
        const MappingFiles files(scratch);
        const QString run = scratch.path("run.json");
        const auto mappings = [&](const QString& verb, const QStringList& more) {
            return cli(QStringList{"mappings", verb, files.source, "--target", files.target} + more);
        };
        const QByteArray before = readFile(files.source);
        const Outcome imported = mappings("import", {files.matches, "-o", run});
        QVERIFY2(imported.status == 0 && imported.errors.contains("zoo#Unicorn"), qPrintable(imported.errors));
        QCOMPARE(readFile(files.source), before);
        const std::vector<Proposal> proposals = readRunFile(run).proposals;
        QCOMPARE(proposals.size(), 4U);
        QCOMPARE(proposals[2].subjectLabel + proposals[2].relation + proposals[2].objectLabel, "Fern<plant");

        const QString alignment = scratch.path("out.rdf");
        QCOMPARE(mappings("export", {"--from", run, "-o", alignment}).status, 0);
        const QJsonDocument compared = mappings("compare", {files.reference, "--from", alignment, "--json"}).json();
        QCOMPARE(compared["figures"][0]["f1"].toDouble(), 2.0 / 3);
        QCOMPARE(compared["figures"][0]["recall_plus"].toDouble(), 0.5);
        QCOMPARE(compared["figures"][1]["precision"].toDouble(), 0.5);
        QCOMPARE(compared["figures"][2]["recall"].toDouble(), 1.0);
        QCOMPARE(compared["wrong"][0]["target_label"].toString(), "cat");
        QCOMPARE(compared["missed"][0]["target_label"].toString(), "hound");

        QCOMPARE(mappings("export", {}).status, 2);
        QCOMPARE(mappings("import", {files.matches, "--reject-as", "annotator-1"}).status, 0);
        QVERIFY(mappings("export", {})
                    .output.contains("\tskos:exactMatch\tNot\tf:2\thound\tsemapv:ManualMappingCuration\tannotator-1"));
        QCOMPARE(mappings("export", {"-o", files.target}).status, 2);
    }
};

QTEST_GUILESS_MAIN(MappingExchangeTest)
#include "mappingexchange_test.moc"
