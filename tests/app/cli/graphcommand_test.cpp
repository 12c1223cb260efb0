#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "model/review/subclass.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray animals = R"(
    :Cat a owl:Class ; rdfs:subClassOf :Animal . :Animal a owl:Class . :Stone a owl:Class . :Pet a owl:Class .
    :Tame a owl:Class . :Cat rdfs:subClassOf :Tame .
    :Pet owl:equivalentClass [ a owl:Class ; owl:intersectionOf (:Animal :Tame) ] .)";

} // namespace

class GraphCommandTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_file = m_scratch.write("zoo.ttl", turtle(animals));

    QByteArray figure(const QStringList& options, const QString& name = "figure.svg") const
    {
        const Outcome outcome = cli(QStringList{"graph", m_file} + options + QStringList{"-o", m_scratch.path(name)});
        return outcome.status == 0 ? readFile(m_scratch.path(name)) : "failed: " + outcome.errors.toUtf8();
    }

private slots:
    void writesEachFormat()
    {
        QVERIFY(figure({}).contains(">Cat<"));
        QVERIFY(figure({}, "figure.PNG").startsWith("\x89PNG"));
        QVERIFY(figure({}, "figure.dot").startsWith("digraph"));
        QVERIFY(figure({}, "figure.jpg").contains("must end in"));
    }

    void takesTheChoicesOfTheScreen()
    {
        QVERIFY(!figure({}).contains(">inferred<"));
        QVERIFY(figure({"--hierarchy", "inferred"}).contains(">inferred<"));
        const QByteArray branch = figure({"--root", "animal"});
        QVERIFY(branch.contains(">Cat<") && !branch.contains(">Stone<"));
        const QByteArray top = figure({"--levels", "1"});
        QVERIFY(top.contains(">+2<") && !top.contains(">Cat<"));
        QVERIFY(figure({"--levels", "1", "--expand", "Tame"}).contains(">Cat<"));
        QVERIFY(figure({"--root", "Unicorn"}).startsWith("failed"));
    }

    void drawsTheOpenProposalsOfARun()
    {
        const OntologyPtr ontology = ontologyOf(animals);
        RunResult run{.learner = "taxonomy", .unplaced = {{{"http://example.org/zoo#Mist", "mist"}}}};
        for (const QString name : {"tabby", "lion"}) {
            run.proposals.push_back(SubclassProposer(*ontology).propose({"http://example.org/zoo#" + name, name},
                                                                        {"http://example.org/zoo#Cat", "Cat"}));
            run.proposals.back().confidence = name == "tabby" ? 0.9 : 0.4;
        }
        const QString path = m_scratch.write("run.json", runFileText(run));
        const QByteArray all = figure({path});
        QVERIFY(all.contains(">lion<") && all.contains(">mist<") && all.contains("dasharray"));
        const QByteArray sure = figure({path, "--min-confidence", "0.5", "--hierarchy", "learned"});
        QVERIFY(sure.contains(">tabby<") && !sure.contains(">lion<") && !sure.contains(">Stone<"));
        QCOMPARE(cli({"decide", m_file, path, "--reject", run.proposals.back().id, "--reviewer", "tester"}).status, 0);
        const QByteArray rest = figure({path});
        QVERIFY(rest.contains(">tabby<") && !rest.contains(">lion<"));
    }
};

QTEST_GUILESS_MAIN(GraphCommandTest)
#include "graphcommand_test.moc"
