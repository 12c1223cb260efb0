#include "learners/core/commonparameters.h"
#include "learners/core/learners.h"
#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class RunFileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_file = openOntology(m_scratch.write("zoo.ttl", turtle(":Cat a owl:Class . :Dog a owl:Class .")));
        m_run = runLearner(*allLearners().front(), m_file, *m_file.ontology, {{"min-confidence", "0"}}, {});
    }

    void resolvesArguments()
    {
        const auto resolve = [](const Arguments& given) { return resolveArguments(commonParameters(0.5), given); };
        QCOMPARE(resolve({{"limit", "7"}})["limit"], QVariant(qlonglong{7}));
        QCOMPARE(resolve({})["min-confidence"], QVariant(0.5));
        for (const Arguments& bad : std::vector<Arguments>{{{"limit", "-1"}},
                                                           {{"limit", 1.5}},
                                                           {{"min-confidence", "nan"}},
                                                           {{"method", "best"}},
                                                           {{"colour", "red"}}})
            QVERIFY(errorOf([&] { resolve(bad); }).contains(bad.firstKey()));
    }

    void readsWhatItWrote()
    {
        const RunResult read = readRunFile(m_scratch.write("run.json", runFileText(m_run)));
        QCOMPARE(read.proposals.size(), 1U);
        QVERIFY(read.proposals == m_run.proposals);
        QCOMPARE(read.inputDigests[m_file.path], digestOf(m_file.bytes));
        QCOMPARE(runFileText(read), runFileText(m_run));
    }

    void refusesDamagedFiles()
    {
        const auto errorFor = [&](const QByteArray& text) {
            return errorOf([&] { readRunFile(m_scratch.write("bad.json", text)); });
        };
        QVERIFY(errorFor("{\n\n,").contains("bad.json:3:"));
        QVERIFY(errorFor("[]").contains("no run file"));
        QVERIFY(errorFor(R"({"formatVersion": 2})").contains("newer"));
        QVERIFY(errorFor(runFileText(m_run).replace("#Dog", "#Eel")).contains("does not match"));
    }

private:
    Scratch m_scratch;
    OntologyFile m_file;
    RunResult m_run;
};

QTEST_GUILESS_MAIN(RunFileTest)
#include "runfile_test.moc"
