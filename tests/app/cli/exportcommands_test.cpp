#include "learners/core/keptruns.h"
#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class ExportCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void handsTheQueueOutAndTheResultsOn()
    {
        const Scratch scratch;
        qputenv("XDG_DATA_HOME", scratch.path("data").toLocal8Bit());
        QCOMPARE(cli({"example", scratch.path("example")}).status, 0);
        const QString file = scratch.path("example/kitchen.ttl");
        const QString run = scratch.path("run.json");
        QCOMPARE(cli({"learn", "disjointness", file, "--limit", "5", "-o", run}).status, 0);
        QVERIFY(cli({"export", "queue", file}).errors.contains("Name a run file"));
        QCOMPARE(cli({"export", "robot", file}).status, 2);

        QList<QByteArray> lines = cli({"export", "queue", file, run}).output.split('\n');
        QCOMPARE(lines.size(), 7);
        keepRun(file, readRunFile(run));
        QCOMPARE(cli({"export", "queue", file}).output, lines.join('\n'));

        lines[1].replace("\t\t\t", "\tyes\tNever both\t");
        lines[2].replace("\t\t\t", "\tno\t\t");
        const QString table = scratch.write("filled.tsv", lines.join('\n'));
        const Outcome imported = cli({"import-verdicts", file, table, "--reviewer", "annotator-1"});
        QVERIFY2(imported.errors.contains("1 accepted, 1 rejected"), qPrintable(imported.errors));
        QCOMPARE(cli({"decisions", file, "--json"}).json().array().size(), 2);
        QVERIFY(!cli({"export", "queue", file}).output.contains(lines[1].left(18)));

        const QString extract = scratch.path("accepted.owl");
        QCOMPARE(cli({"export", "module", file, "-o", extract, "--iri", "http://example.org/more"}).status, 0);
        QCOMPARE(cli({"info", extract, "--json"}).json()["classes"].toInt(), 2);
        QVERIFY(cli({"export", "robot", file}).output.contains("DC %"));
        QVERIFY(cli({"export", "report", file}).output.contains("<blockquote>Never both"));

        const QByteArray before = readFile(file);
        QCOMPARE(cli({"export", "module", file, "-o", file}).status, 2);
        QCOMPARE(readFile(file), before);
    }
};

QTEST_GUILESS_MAIN(ExportCommandsTest)
#include "exportcommands_test.moc"
