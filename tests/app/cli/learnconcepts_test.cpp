#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "model/owl/hierarchy.h"
#include "model/review/concept.h"
#include "model/review/decision.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// Twenty keepers, of whom the first eight feed an animal each.
QByteArray keepers()
{
    QString text;
    for (int index = 0; index < 20; ++index)
        text += QString(index < 8 ? ":k%1 a :Keeper; :feeds :a%1. :a%1 a :Animal.\n" : ":k%1 a :Keeper.\n").arg(index);
    return text.toUtf8();
}

constexpr auto schema = "<http://example.org/zoo> a owl:Ontology. :Keeper a owl:Class. :Animal a owl:Class.\n";

struct Bench {
    Scratch scratch;
    QString file = scratch.write("zoo-edit.ttl", turtle(schema));
    QString abox = scratch.write("aboxes/one.ttl", turtle(keepers()));
    QString run = scratch.path("run.json");

    std::vector<Proposal> learn() const
    {
        return cli({"learn", "concepts", file, "--abox", scratch.path("aboxes"), "-o", run}).status == 0
                   ? readRunFile(run).proposals
                   : std::vector<Proposal>();
    }

    /// The concept of the keepers who feed; without an id if it is not proposed.
    Proposal feeders() const
    {
        for (const Proposal& proposal : learn()) {
            if (const ConceptDraft draft = conceptIn(proposal); draft.kind == ConceptDraft::Kind::Specialisation &&
                                                                membersOf(draft).size() == 8 &&
                                                                membersOf(draft).contains("http://example.org/zoo#k0"))
                return proposal;
        }
        return {};
    }

    Outcome decide(const QStringList& more) const
    {
        return cli(QStringList{"decide", file, run, "--reviewer", "annotator-1"} + more);
    }
};

} // namespace

class LearnConceptsTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsARenamedConceptAndBuildsOnIt()
    {
        const Bench bench;
        const Proposal found = bench.feeders();
        QVERIFY(found.subjectLabel.startsWith("keeper that feeds"));
        QCOMPARE(conceptIn(found).parents.front().label, "Keeper");
        QCOMPARE(conceptIn(found).nearMisses.size(), 12);
        QCOMPARE(bench.decide({"--accept", found.id, "--label", "animal"}).status, 2);
        QCOMPARE(bench.decide({"--accept", found.id, "--label", "feeder", "--classify"}).status, 0);
        const OntologyPtr ontology = openOntology(bench.file).ontology;
        QVERIFY(isDefined(*ontology, zoo(*ontology, "Feeder")));
        QCOMPARE(assertedInstances(*ontology, zoo(*ontology, "Feeder")).size(), 8U);
        QCOMPARE(readDecisions(*ontology).size(), 1U);
        QCOMPARE(bench.feeders().id, "");
    }

    void assertsTheMembersThatAreLeft()
    {
        const Bench bench;
        const QString id = bench.feeders().id;
        QCOMPARE(bench.decide({"--accept", id, "--drop", "k19"}).status, 2);
        QCOMPARE(bench.decide({"--accept", id, "--definition", "Keeper and and"}).status, 2);
        const Outcome outcome = bench.decide({"--accept", id, "--label", "idler", "--definition",
                                              "Keeper and not (feeds some Animal)", "--drop", "k19"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        const OntologyPtr ontology = openOntology(bench.file).ontology;
        QVERIFY(!isDefined(*ontology, zoo(*ontology, "Idler")));
        QCOMPARE(assertedInstances(*ontology, zoo(*ontology, "Idler")).size(), 11U);
    }

    void doesNotProposeARejectedConceptAgain()
    {
        const Bench bench;
        QCOMPARE(bench.decide({"--reject", bench.feeders().id}).status, 0);
        QCOMPARE(openOntology(bench.file).ontology->classes().size(), 2U);
        QCOMPARE(bench.feeders().id, "");
    }

    void doesNotProposeAnExistingClass()
    {
        const Bench bench;
        bench.scratch.write("zoo-edit.ttl", turtle(QByteArray(schema) + R"(:feeds a owl:ObjectProperty.
            :Feeder owl:equivalentClass [a owl:Restriction; owl:onProperty :feeds; owl:someValuesFrom :Animal].)"));
        QCOMPARE(bench.feeders().id, "");
        QVERIFY(QFile::exists(bench.run));
    }

    void neverOverwritesAnAbox()
    {
        const Bench bench;
        QCOMPARE(
            cli({"learn", "concepts", bench.file, "--abox", bench.scratch.path("aboxes"), "-o", bench.abox}).status, 2);
        QCOMPARE(readFile(bench.abox), turtle(keepers()));
    }

    void numbersWithinTheReviewersRange()
    {
        const Bench bench;
        qputenv("XDG_DATA_HOME", bench.scratch.path("data").toLocal8Bit());
        bench.scratch.write("zoo-idranges.owl", R"(Prefix: obo: <http://purl.obolibrary.org/obo/>
            Prefix: xsd: <http://www.w3.org/2001/XMLSchema#>
            Ontology: <http://example.org/ranges>
            Annotations: obo:IAO_0000599 "http://example.org/ZOO_", obo:IAO_0000596 7
            Datatype: obo:range1
                Annotations: obo:IAO_0000597 "annotator-2"
                EquivalentTo: xsd:integer[> 0 , <= 8000]
            Datatype: obo:range1
                Annotations: obo:IAO_0000597 "Annotator-1"
                EquivalentTo: xsd:integer[> 8000 ,< 8004])");
        const QByteArray branch = turtle(QByteArray(schema) + "<http://example.org/ZOO_0008001> a owl:Class.");
        bench.scratch.write("zoo-edit.ttl", branch);
        const QStringList accept{"--accept", bench.feeders().id, "--label", "feeder"};
        QVERIFY(bench.decide(accept + QStringList{"--id-owner", "annotator-3"}).errors.contains("No ID range"));
        QCOMPARE(bench.decide(accept + QStringList{"--dry-run"}).status, 0);
        // Each time on a fresh branch, which knows nothing of the last.
        for (const char* iri : {"http://example.org/ZOO_0008002", "http://example.org/ZOO_0008003"}) {
            QCOMPARE(bench.decide(accept).status, 0);
            const OntologyPtr ontology = openOntology(bench.file).ontology;
            QCOMPARE(ontology->terms().string(Names(*ontology).findClass("feeder")), iri);
            bench.scratch.write("zoo-edit.ttl", branch);
        }
        QVERIFY(bench.decide(accept).errors.contains("is full"));
        QCOMPARE(readFile(bench.file), branch);
        QVERIFY(cli({"add-classes", bench.file, "otter", "--id-owner", "annotator-2"}).output.contains("ZOO_0000001"));
    }
};

QTEST_GUILESS_MAIN(LearnConceptsTest)
#include "learnconcepts_test.moc"
