#include "model/base/files.h"
#include "tests/support/fixtures.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class LearningCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toUtf8()); }

    void printsARun()
    {
        QCOMPARE(run({"learn", "disjointness", m_zoo, "--limit", "1"}), 0);
        QCOMPARE(QJsonDocument::fromJson(m_process.readAllStandardOutput())["proposals"].toArray().size(), 1);
        QCOMPARE(run({"learn", "disjointness", m_zoo, "--limit", "many"}), 2);
    }

    void ratesATableOrNamesTheBadLine()
    {
        QCOMPARE(
            run({"score", "disjointness", m_zoo, "--pairs", m_scratch.write("a.csv", "class1,class2\nCat,Animal\n")}),
            0);
        QCOMPARE(m_process.readAllStandardOutput(), "class1\tclass2\tconfidence\nCat\tAnimal\t0.000000\n");
        QCOMPARE(
            run({"score", "disjointness", m_zoo, "--pairs", m_scratch.write("b.csv", "class1,class2\nCat,Yeti\n")}), 2);
        QVERIFY(m_process.readAllStandardError().contains("b.csv:2:"));
    }

    void neverOverwritesAnInput()
    {
        const QString pairs = m_scratch.write("pairs.tsv", "class1\tclass2\nCat\tDog\n");
        const QByteArray before = readFile(m_zoo) + readFile(pairs);
        QVERIFY(QFile::link(m_zoo, m_scratch.path("link.json")));
        QCOMPARE(run({"learn", "disjointness", m_zoo, "-o", m_scratch.path("link.json")}), 2);
        QCOMPARE(run({"score", "disjointness", m_zoo, "--pairs", pairs, "-o", pairs}), 2);
        QCOMPARE(readFile(m_zoo) + readFile(pairs), before);
    }

    void neverOverwritesADocument()
    {
        const QString document = m_scratch.write("docs/sub/a.txt", "Cats chase dogs.");
        const QStringList learn{"learn", "relations", "--corpus", m_scratch.path("docs"), "-o"};
        QCOMPARE(run(learn + QStringList{document}), 2);
        QCOMPARE(readFile(document), "Cats chase dogs.");
        QCOMPARE(run(learn + QStringList{m_scratch.path("docs/run.json")}), 0);
    }

    void describesACorpus()
    {
        QCOMPARE(run({"corpus", "--corpus", m_scratch.write("a.txt", "Cats are animals. So is a dog."), "--corpus",
                      m_scratch.write("b.txt", ""), m_zoo, "--search", "a dog", "--json"}),
                 0);
        const QJsonDocument report = QJsonDocument::fromJson(m_process.readAllStandardOutput());
        QCOMPARE(report["sentences"].toInt(), 2);
        QCOMPARE(report["skipped"].toArray().size(), 1);
        QCOMPARE(report["searches"][0]["passages"][0]["text"].toString(), "So is a dog.");
        QCOMPARE(report["unmentioned"].toArray(), QJsonArray{"http://example.org/zoo#Oak"});
        QCOMPARE(run({"corpus", "--clear-cache"}), 0);
        QCOMPARE(run({"corpus"}), 2);
    }

private:
    int run(const QStringList& arguments)
    {
        m_process.start(QCoreApplication::applicationDirPath() + "/../bin/axiomat-cli", arguments);
        return m_process.waitForFinished() ? m_process.exitCode() : -1;
    }

    Scratch m_scratch;
    QString m_zoo = m_scratch.write(
        "zoo.ttl", turtle(":Cat rdfs:subClassOf :Animal . :Dog rdfs:subClassOf :Animal . :Oak a owl:Class ."));
    QProcess m_process;
};

QTEST_GUILESS_MAIN(LearningCommandsTest)
#include "learning_test.moc"
