#include "learners/annotation/packet.h"
#include "learners/core/pairtable.h"
#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"
#include "tests/support/studyontology.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;

/// One study from sample to axioms; each test goes on where the last one ended.
class StudyTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    QString m_file = m_scratch.write("zoo.ttl", test::turtle(test::studyOntology(250)));
    QStringList m_packets;

    test::Outcome study(const QString& command, const QStringList& arguments = {}) const
    {
        return test::cli(QStringList{"study", command, m_file} + arguments);
    }

    QJsonArray table(const QString& command, const QStringList& arguments = {}) const
    {
        return study(command, arguments + QStringList{"--json"}).json().array();
    }

    std::size_t axiomCount() const { return openOntology(m_file).ontology->statedAxioms().axioms.size(); }

    static QByteArray type(const QString& packet, const QByteArray& lines)
    {
        QProcess process;
        process.start(test::cliPath(), {"study", "fill", packet});
        process.write(lines);
        process.closeWriteChannel();
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

private slots:
    void sampleAndMakePackets()
    {
        const QString pairs = m_scratch.path("pairs.tsv");
        const QStringList request{"--siblings", "100", "--random", "200", "--seed", "7"};
        QCOMPARE(study("sample", request + QStringList{"-o", pairs}).status, 0);
        QCOMPARE(study("sample", request).output, readFile(pairs));
        for (const QJsonValue row : table("packets", {pairs, "--annotators", "6", "--folder", m_scratch.path("out")})) {
            QCOMPARE(row["pairs"].toInt(), 150);
            m_packets << row["file"].toString();
        }
        QCOMPARE(m_packets.size(), 6);
        QVERIFY(!readFile(m_packets[0]).contains("sibling"));
        QVERIFY(study("sample", {"--uncertain", "5", "--question", "related"}).errors.contains("No model"));
    }

    void packetsAskWhatTheSampleWasDrawnFor()
    {
        const QString pairs = m_scratch.path("is-a.tsv");
        study("sample", {"--random", "5", "--question", "is-a", "-o", pairs});
        study("packets", {pairs, "--annotator", "lead", "--folder", m_scratch.path("is-a")});
        QCOMPARE(readPacket(m_scratch.path("is-a/lead.axpacket")).question, Question::IsA);
    }

    void answerQuitResumeAndCorrect()
    {
        QVERIFY(type(m_packets[0], "y\nmaybe\ny\nq\ny\n").contains("The kind numbered"));
        QVERIFY(type(m_packets[0], "b\nn They overlap\n?\n").contains("Your answer: Disjoint"));
        QCOMPARE(test::cli({"study", "fill", m_packets[0], "1", "-", "--tag", "role"}).status, 0);
        const QJsonArray items = test::cli({"study", "show", m_packets[0], "--json"}).json().array();
        QCOMPARE(items[0]["tags"].toString(), "role");
        QCOMPARE(items[1]["rationale"].toString(), "They overlap");
        QCOMPARE(items[1]["answer"].toString(), "not-disjoint");
        QCOMPARE(readPacket(m_packets[0]).answered(), 3);
    }

    void mergeTheReturns()
    {
        for (qsizetype index = 1; index < m_packets.size(); ++index)
            type(m_packets[index], QByteArray(index == 1 ? "n\n" : "y\n").repeated(150));
        const QString foreign = m_scratch.write("foreign.axpacket", readFile(m_packets[1]).replace("/zoo", "/farm"));
        const test::Outcome merged = study("merge", m_packets + QStringList{m_packets[1], foreign, "--json"});
        QCOMPARE(merged.status, 1);
        QCOMPARE(merged.json()[0]["unanswered"].toInt(), 147);
        QCOMPARE(merged.json()[6]["unchanged"].toInt(), 150);
        QCOMPARE(merged.json()[7]["status"].toString(), "foreign");
        QCOMPARE(table("votes").size(), 753);
        const QByteArray before = readFile(m_file);
        QCOMPARE(study("merge", m_packets).status, 0);
        QCOMPARE(readFile(m_file), before);
    }

    void measureAndRule()
    {
        const QJsonArray agreement = table("agreement");
        QCOMPARE(agreement[0]["votes"].toInt(), 753);
        QVERIFY(agreement[1]["pairs"].toInt() >= 100 && agreement[1]["alpha"].isDouble());
        const QJsonValue tie = table("disagreements")[0];
        QCOMPARE(tie["yes"], tie["no"]);
        const qsizetype goldBefore = table("gold").size();
        QCOMPARE(
            study("rule", {tie["class1"].toString(), tie["name2"].toString(), "no", "--adjudicator", "lead"}).status,
            0);
        const QJsonValue ruled = table("disagreements").last();
        QCOMPARE(ruled["ruling"].toString(), "not-disjoint");
        QCOMPARE(ruled["votes"], tie["votes"]);
        QCOMPARE(table("gold").size(), goldBefore + 1);
        QCOMPARE(table("agreement"), agreement);
    }

    void answerOnePairAndTakeItBack()
    {
        QStringList answer{"C7", "C1", "--question", "is-a", "--annotator", "lead"};
        QCOMPARE(study("answer", answer + QStringList{"yes"}).status, 0);
        QCOMPARE(table("gold", {"--question", "is-a"}).at(0)["name1"].toString(), "C7");
        QCOMPARE(study("answer", answer + QStringList{"none"}).status, 0);
        QCOMPARE(study("answer", answer + QStringList{"none"}).status, 2);
    }

    void exportAndApplyTheGoldSet()
    {
        const QString gold = m_scratch.path("gold.tsv");
        QCOMPARE(study("gold", {"--majority", "100", "-o", gold}).status, 0);
        const QJsonValue unanimous = table("majorities")[3];
        QCOMPARE(std::ssize(readLabelledPairs(gold, {"class1", "class2"}).rows),
                 unanimous["yes"].toInt() + unanimous["no"].toInt());
        QCOMPARE(study("gold", {"-o", m_file}).status, 2);

        for (const char* child : {"C6", "C7"})
            study("rule", {"C1", child, "yes", "--adjudicator", "lead"});
        QCOMPARE(study("apply", {"--reviewer", "lead"}).status, 1);
        QCOMPARE(study("apply", {"--reviewer", "lead", "--skip-conflicts", "--dry-run"}).status, 0);
        QCOMPARE(axiomCount(), 250U);
        QCOMPARE(study("apply", {"--reviewer", "lead", "--skip-conflicts"}).status, 0);
        QVERIFY(axiomCount() > 300);
        QCOMPARE(test::cli({"check", m_file}).status, 0);
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
