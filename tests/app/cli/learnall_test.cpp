#include "learners/core/keptruns.h"
#include "learners/core/runfile.h"
#include "learners/core/severalruns.h"
#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// "subject/object" of the first proposals.
QStringList bestOf(const RunResult& run, qsizetype count)
{
    QStringList pairs;
    for (const Proposal& proposal : run.proposals)
        pairs << proposal.subjectLabel + '/' + proposal.objectLabel;
    return pairs.mid(0, count);
}

} // namespace

class LearnAllTest : public QObject {
    Q_OBJECT

    QString example(const QString& name) const { return m_scratch.path("it's here/" + name); }
    QString copyOfKitchen(const QString& name) const { return m_scratch.write(name, readFile(example("kitchen.ttl"))); }

    std::vector<RunResult> queueOf(const QString& ontology) const
    {
        cli({"queue", ontology, "-o", m_scratch.path("queue.json")});
        return readRuns(m_scratch.path("queue.json"));
    }

    Scratch m_scratch;
    QString m_runFile = m_scratch.path("run.json");
    std::vector<RunResult> m_runs;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toUtf8());
        qputenv("XDG_DATA_HOME", m_scratch.path("data").toUtf8());
        const Outcome written = cli({"example", example({})});
        QCOMPARE(written.status, 0);
        QCOMPARE(inShell(QString::fromUtf8(written.output), m_scratch.path({})).status, 0);
        m_runs = readRuns(m_runFile);
        QCOMPARE(m_runs.size(), 5U);
    }

    void theExampleGivesEveryLearnerSomethingToFind()
    {
        QVERIFY(bestOf(m_runs[0], 5).contains("equipment/person"));
        QVERIFY(bestOf(m_runs[1], 10).contains("peach/fruit"));
        QVERIFY(bestOf(m_runs[2], 5).contains("soup/bowl"));
        QVERIFY(bestOf(m_runs[3], 10).contains("eggplant/aubergines"));
        for (const char* name : {"alcohol/", "container/", "recipe/"})
            QVERIFY2(bestOf(m_runs[4], 5).contains(name), name);
    }

    void theExampleOverwritesNothing() { QCOMPARE(cli({"example", example({})}).status, 2); }

    void givesWhatTheLearnerGivesAlone()
    {
        const Outcome alone = cli({"learn", "taxonomy", example("kitchen.ttl"), "--terms", example("terms.txt"),
                                   "--corpus", example("documents")});
        QCOMPARE(alone.json(), QJsonDocument::fromJson(runFileText(m_runs[1])));
    }

    void saysWhatTheOthersLack()
    {
        const Outcome outcome =
            cli({"learn", "all", m_scratch.write("zoo.ttl", turtle(":Cat a owl:Class . :Dog a owl:Class .")), "--skip",
                 "taxonomy"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()["runs"].toArray().size(), 1);
        QCOMPARE(outcome.errors.count("did not run. Needs"), 3);
        QVERIFY(outcome.errors.contains("Needs individuals") && !outcome.errors.contains("Taxonomy"));
        QCOMPARE(cli({"learn", "all", m_scratch.write("empty.ttl", turtle(":Cat a owl:Class ."))}).status, 2);
    }

    void goesOnAfterABadInput()
    {
        const Outcome outcome =
            cli({"learn", "all", example("kitchen.ttl"), "--target", m_scratch.write("bad.ttl", turtle(":a :b"))});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.contains("bad.ttl:"));
        QCOMPARE(outcome.json()["runs"].toArray().size(), 3);
    }

    void overwritesNoImportOfTheOtherOntology()
    {
        const QByteArray text = turtle("<urn:part> a owl:Ontology . :Apple a owl:Class .");
        const QString part = m_scratch.write("part.ttl", text);
        const QString other = m_scratch.write("other.ttl", turtle("<urn:other> a owl:Ontology ; owl:imports <" +
                                                                  QUrl::fromLocalFile(part).toEncoded() + "> ."));
        QCOMPARE(cli({"learn", "all", example("kitchen.ttl"), "--target", other, "-o", part}).status, 2);
        QCOMPARE(readFile(part), text);
    }

    void decidesAllKindsFromOneFile()
    {
        const QString ontology = copyOfKitchen("decided.ttl");
        QStringList decide{"decide", ontology, m_runFile, "--reviewer", "tester"};
        for (const RunResult& run : m_runs)
            decide << "--accept" << run.proposals[1].id;
        const Outcome outcome = cli(decide);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QSet<QString> learners;
        for (const QJsonValue decision : cli({"decisions", ontology, "--json"}).json().array())
            learners << decision["learner"].toString();
        QCOMPARE(learners.size(), 5);
    }

    void theQueueHasWhatIsStillOpen()
    {
        const QString ontology = copyOfKitchen("queued.ttl");
        QVERIFY(queueOf(ontology).empty());
        for (const RunResult& run : {m_runs[3], m_runs[2], m_runs[3]})
            keepRun(ontology, run);
        QCOMPARE(
            cli({"decide", ontology, m_runFile, "--reviewer", "tester", "--reject", m_runs[3].proposals[0].id}).status,
            0);
        const std::vector<RunResult> kept = queueOf(ontology);
        QCOMPARE(kept.size(), 2U);
        QCOMPARE(bestOf(kept[0], -1), bestOf(m_runs[2], -1));
        QCOMPARE(bestOf(kept[1], -1), bestOf(m_runs[3], -1).mid(1));

        QCOMPARE(cli({"queue", ontology, "--clear"}).status, 0);
        QVERIFY(queueOf(ontology).empty());
    }

    void theQueueDropsWhatNamesADeletedClass()
    {
        const QString ontology = copyOfKitchen("edited.ttl");
        keepRun(ontology, m_runs[0]);
        QVERIFY(bestOf(queueOf(ontology).at(0), -1).contains("blender/toaster"));
        QCOMPARE(cli({"edit", "delete", ontology, "toaster"}).status, 0);
        QCOMPARE(bestOf(queueOf(ontology).at(0), -1).filter("toaster"), QStringList());
    }
};

QTEST_GUILESS_MAIN(LearnAllTest)
#include "learnall_test.moc"
