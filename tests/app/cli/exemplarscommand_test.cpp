#include "tests/support/commandline.h"
#include "tests/support/exemplartexts.h"

#include <QJsonArray>
#include <QTest>

using namespace axiomat::test;

class ExemplarsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void showsAndExcludes()
    {
        const JaguarCase files;
        QStringList command{"exemplars", files.source, files.target, "Jaguar", "--corpus", files.docs};
        QVERIFY(cli(command).output.startsWith("Query: living thing beast jaguar\nExemplars: 5\n"));
        QCOMPARE(cli(command << "--json").json()["distribution"][0]["label"].toString(), "Car");
        command << "--exclude-exemplar"
                << "Jaguar|brand1"
                << "--exclude-exemplar"
                << "Jaguar|brand2";
        QCOMPARE(cli(command).json()["distribution"][0]["label"].toString(), "Cat");
        QCOMPARE(cli({"exemplars", files.source, files.target, "Jaguar"}).status, 2);
    }

    void aRunHasTheDigestOfAFolderOfExemplars()
    {
        const JaguarCase files;
        const auto digestWith = [&](const QByteArray& text) {
            files.scratch.write("own/Cat/one.txt", text);
            const Outcome run = cli({"learn", "mappings", files.source, "--target", files.target, "--corpus",
                                     files.docs, "--source-exemplars", files.scratch.path("own")});
            return run.json()["inputDigests"]["source-exemplars"].toString();
        };
        const QString first = digestWith("A cat purrs.");
        QCOMPARE(digestWith("A cat purrs."), first);
        QVERIFY(digestWith("A cat hunts mice.") != first);
    }
};

QTEST_GUILESS_MAIN(ExemplarsCommandTest)
#include "exemplarscommand_test.moc"
