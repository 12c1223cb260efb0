#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;
using test::cli;

class ReviewTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_file = m_scratch.path("zoo.ttl");
    const QString m_run = m_scratch.path("run.json");
    const QByteArray m_original =
        test::turtle(":Cat rdfs:subClassOf :Animal . :Dog rdfs:subClassOf :Animal . :Horse rdfs:subClassOf :Animal .");

    QStringList learn() const
    {
        cli({"learn", "disjointness", m_file, "--min-confidence", "0", "-o", m_run});
        QStringList ids;
        for (const QJsonValue proposal : QJsonDocument::fromJson(readFile(m_run))["proposals"].toArray())
            ids << proposal["id"].toString();
        return ids;
    }

private slots:
    void init() { m_scratch.write("zoo.ttl", m_original); }

    void decidedProposalsStayAwayUntilReopened()
    {
        const QStringList ids = learn();
        QCOMPARE(ids.size(), 3);
        QCOMPARE(cli({"decide", m_file, m_run, "--accept", ids[0], "--reject", ids[1], "--reviewer", "one",
                      "--rationale", "[a, b] 猫"})
                     .status,
                 0);
        QVERIFY(readFile(m_file).startsWith(m_original));
        QMap<QString, QString> said;
        for (const QJsonValue decision : cli({"decisions", m_file, "--json"}).json().array())
            said[decision["id"].toString()] = decision["verdict"].toString() + ' ' + decision["rationale"].toString();
        QCOMPARE(said, (QMap<QString, QString>{{ids[0], "accepted [a, b] 猫"}, {ids[1], "rejected [a, b] 猫"}}));
        QVERIFY(cli({"decisions", m_file}).output.contains("DisjointWith"));
        QCOMPARE(learn(), QStringList{ids[2]});

        QCOMPARE(cli({"reopen", m_file, ids[0], ids[1]}).status, 0);
        QCOMPARE(learn(), ids);
    }

    void processesThatDecideAtOnceLoseNothing()
    {
        const QStringList ids = learn();
        std::array<QProcess, 9> processes;
        for (std::size_t index = 0; index < processes.size(); ++index)
            processes[index].start(test::cliPath(), {"decide", m_file, m_run, "--reject", ids[index % 3], "--reviewer",
                                                     QString::number(index)});
        for (QProcess& process : processes)
            QVERIFY(process.waitForFinished() && process.exitCode() == 0);
        QCOMPARE(cli({"decisions", m_file, "--json"}).json().array().size(), 9);
    }

    void recoversWhatAWorkbenchLeft()
    {
        qputenv("XDG_DATA_HOME", m_scratch.path("data").toLocal8Bit());
        const QJsonObject header{{"formatVersion", 1}, {"ontology", QFileInfo(m_file).canonicalFilePath()}};
        m_scratch.write(
            "data/axiomat/journals/left.jsonl",
            QJsonDocument(header).toJson(QJsonDocument::Compact) +
                QByteArray("\n{'add':{'terms':['urn:a','urn:b',['kept','','en']],'triples':'0 1 2 '},'remove':{}}\n")
                    .replace('\'', '"'));
        QVERIFY(cli({"info", m_file}).errors.contains("recover"));
        QCOMPARE(cli({"recover", m_file}).status, 0);
        QCOMPARE(readFile(m_file), m_original + "\n<urn:a> <urn:b> \"kept\"@en .\n");
        QCOMPARE(cli({"info", m_file}).errors, "");
    }

    void badUsageChangesNothing()
    {
        const QString id = learn().first();
        for (const QStringList& options : {QStringList{"--accept", id},
                                           {"--reviewer", "one"},
                                           {"--reviewer", " ", "--accept", id},
                                           {"--reviewer", "one", "--accept", id, "--accept", "0123"},
                                           {"--reviewer", "one", "--accept", id, "--reject", id}}) {
            const test::Outcome outcome = cli(QStringList{"decide", m_file, m_run} + options);
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.output.isEmpty() && !outcome.errors.isEmpty());
        }
        QCOMPARE(readFile(m_file), m_original);
        QCOMPARE(cli({}).status, 2);
        QCOMPARE(cli({"--help"}).status, 0);
    }

    void aConvertedFileHoldsTheSame()
    {
        QCOMPARE(cli({"convert", m_file, m_scratch.path("zoo.OWL")}).status, 0);
        const QJsonDocument info = cli({"info", m_scratch.path("zoo.OWL"), "--json"}).json();
        QCOMPARE(info["syntax"].toString(), "rdfxml");
        QCOMPARE(info["triples"].toInt(), 3);
        QCOMPARE(info["classes"].toInt(), 4);
        QVERIFY(cli({"convert", m_file, m_scratch.path("zoo.txt")}).errors.contains(".ttl"));
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
