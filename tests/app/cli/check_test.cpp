#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;
using test::cli;

namespace {

const QByteArray pets = ":Cat rdfs:subClassOf :Animal . :Dog rdfs:subClassOf :Animal . "
                        ":Horse rdfs:subClassOf :Animal . :Pet a owl:Class . ";
const QByteArray catDog = ":CatDog rdfs:subClassOf :Cat, :Dog . :Baby rdfs:subClassOf :CatDog .";
/// Only counting shows that a hermit's cat is a dog.
const QByteArray hermit = ":keeps a owl:ObjectProperty . :Hermit rdfs:subClassOf "
                          "[ a owl:Restriction ; owl:onProperty :keeps ; owl:maxCardinality 1 ], "
                          "[ a owl:Restriction ; owl:onProperty :keeps ; owl:someValuesFrom :Cat ], "
                          "[ a owl:Restriction ; owl:onProperty :keeps ; owl:someValuesFrom :Dog ] . ";
const QByteArray disjoint = ":Cat owl:disjointWith :Dog .";
const QString zoo = "http://example.org/zoo#";

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_file = m_scratch.path("zoo.ttl");
    const QString m_run = m_scratch.path("run.json");
    QString m_catNoDog;
    QString m_catNoHorse;
    QString m_horseIsCat;

    QByteArray write(const QByteArray& body) const { return readFile(m_scratch.write("zoo.ttl", test::turtle(body))); }

    test::Outcome decide(const QStringList& arguments) const
    {
        return cli(QStringList{"decide", m_file, m_run, "--reviewer", "one"} + arguments);
    }

    qsizetype decisionCount() const { return cli({"decisions", m_file, "--json"}).json().array().size(); }

private slots:
    void initTestCase()
    {
        const OntologyPtr ontology = test::ontologyOf(pets);
        RunResult run;
        const auto propose = [&](ProposalKind kind, Construct construct, const char* first, const char* second) {
            const TermId subject = test::zoo(*ontology, first);
            const TermId object = test::zoo(*ontology, second);
            run.proposals.push_back(makeProposal(Names(*ontology), kind, subject, object,
                                                 {make(construct, namedClass(subject), namedClass(object))}));
            return run.proposals.back().id;
        };
        m_catNoDog = propose(ProposalKind::Disjointness, Construct::DisjointClasses, "Cat", "Dog");
        m_catNoHorse = propose(ProposalKind::Disjointness, Construct::DisjointClasses, "Cat", "Horse");
        m_horseIsCat = propose(ProposalKind::Subclass, Construct::SubClassOf, "Horse", "Cat");
        m_scratch.write("run.json", runFileText(run));
    }

    void writesTheSortedHierarchyButNotOverAnInput()
    {
        const QByteArray original = write(":Dog rdfs:subClassOf :Pet, :Animal . :Pet rdfs:subClassOf :Animal .");
        const QString table = m_scratch.path("out.tsv");
        for (const char* reasoner : {"builtin", "konclude"}) {
            const test::Outcome outcome = cli({"check", m_file, "--reasoner", reasoner, "--hierarchy", table});
            QCOMPARE(outcome.status, 0);
            QVERIFY(outcome.output.contains("is consistent") && outcome.output.contains("was complete"));
            QCOMPARE(QString(readFile(table)).remove(zoo), "child\tparent\nDog\tPet\nPet\tAnimal\n");
            QFile::remove(table);
        }
        QCOMPARE(cli({"check", m_file, "--hierarchy", m_file}).status, 2);
        QCOMPARE(readFile(m_file), original);
    }

    void explainsRootCauses()
    {
        write(pets + catDog + disjoint);
        const test::Outcome outcome = cli({"check", m_file, "--json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json()["unsatisfiable"].toArray(), QJsonArray({zoo + "CatDog", zoo + "Baby"}));
        QCOMPARE(outcome.json()["explanations"].toArray().size(), 1);
        QCOMPARE(outcome.json()["explanations"][0]["axioms"].toArray().size(), 3);
        QVERIFY(cli({"check", m_file, "--markdown"}).output.contains("`CatDog SubClassOf Cat` (zoo.ttl)"));
        QVERIFY(!cli({"check", m_file, "--explain", "0"}).output.contains("SubClassOf"));
        QCOMPARE(cli({"check", m_file, "--explain", "many"}).status, 2);
    }

    void anIncompleteCheckDoesNotSayConsistent()
    {
        write(hermit + disjoint);
        const test::Outcome outcome = cli({"check", m_file});
        QCOMPARE(outcome.status, 0);
        QVERIFY(!outcome.output.contains("consistent") && outcome.output.contains("ObjectMaxCardinality"));
        const test::Outcome complete = cli({"check", m_file, "--reasoner", "konclude", "--json"});
        QCOMPARE(complete.status, 1);
        QVERIFY(complete.json()["complete"].toBool());
    }

    void withoutKoncludeNothingIsCheckedOrWritten()
    {
        const QByteArray original = write(pets);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_scratch.path("nowhere").toUtf8());
        const test::Outcome outcome = cli({"check", m_file, "--reasoner", "konclude", "--json"});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.json()["consistent"].isNull() && outcome.errors.contains("Not checked"));
        QCOMPARE(decide({"--accept", m_catNoDog, "--reasoner", "konclude"}).status, 2);
        QCOMPARE(readFile(m_file), original);
    }

    void decideRefusesConflictsUnlessTold()
    {
        const QByteArray original = write(pets);
        const QStringList all{"--accept", m_catNoDog, "--accept", m_catNoHorse, "--accept", m_horseIsCat};
        const test::Outcome refused = decide(all);
        QCOMPARE(refused.status, 1);
        const QString said = refused.output;
        QVERIFY(said.contains(m_catNoHorse) && said.contains(m_horseIsCat) && !said.contains(m_catNoDog));
        QVERIFY(said.contains("Horse SubClassOf Cat  (proposed)"));
        QCOMPARE(decide(all + QStringList{"--dry-run", "--skip-conflicts"}).output,
                 "Cat DisjointWith Dog\n" + refused.output);
        QCOMPARE(readFile(m_file), original);

        QCOMPARE(decide(all + QStringList{"--skip-conflicts"}).status, 0);
        QCOMPARE(decisionCount(), 1);
        QCOMPARE(decide(all + QStringList{"--allow-incoherent"}).status, 0);
        QCOMPARE(decisionCount(), 3);
        QVERIFY(QString(cli({"check", m_file}).output).contains("reopen " + m_horseIsCat));
    }

    void decideJudgesAfterItsOwnChangesOfMind()
    {
        write(pets);
        QCOMPARE(decide({"--accept", m_catNoHorse}).status, 0);
        QCOMPARE(decide({"--accept", m_horseIsCat}).status, 1);
        QCOMPARE(decide({"--accept", m_horseIsCat, "--reject", m_catNoHorse}).status, 0);
        QCOMPARE(cli({"check", m_file}).status, 0);
    }

    void decideCanAskKonclude()
    {
        write(pets + hermit);
        const QStringList both{"--accept", m_catNoDog, "--accept", m_catNoHorse};
        const test::Outcome builtin = decide(both + QStringList{"--dry-run"});
        QCOMPARE(builtin.status, 0);
        QVERIFY(builtin.errors.contains("incomplete"));
        const test::Outcome complete = decide(both + QStringList{"--reasoner", "konclude", "--skip-conflicts"});
        QVERIFY(QString(complete.output).contains(m_catNoDog) && !complete.errors.contains("incomplete"));
        QCOMPARE(decisionCount(), 1);
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "check_test.moc"
