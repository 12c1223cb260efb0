#include "learners/core/learners.h"
#include "learners/core/supervised.h"
#include "model/review/decision.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray zooClasses = ":Cat rdfs:subClassOf :Animal . :Dog rdfs:subClassOf :Animal ."
                              ":Oak rdfs:subClassOf :Plant . :Fern rdfs:subClassOf :Plant .";

const Learner& learner()
{
    return *allLearners().front();
}

/// Unless told otherwise it believes every open pair, so that the queue's shape does not depend on the model.
RunResult learn(const OntologyPtr& ontology, Arguments arguments = {}, const Progress& progress = {})
{
    arguments["min-confidence"] = arguments.value("min-confidence", 0);
    return runLearner(learner(), {}, *ontology, arguments, {progress});
}

/// Sorted, as in "Animal/Plant:9 Cat/Dog:1", where the number says how many pairs it settles.
QString pairsOf(const RunResult& run)
{
    QStringList pairs;
    for (const Proposal& proposal : run.proposals)
        pairs.append(proposal.subjectLabel + '/' + proposal.objectLabel + ':' + QString::number(proposal.settles));
    pairs.sort();
    return pairs.join(' ');
}

double scoreOf(const OntologyPtr& ontology, const QString& first, const QString& second)
{
    const PairScorer& scorer = *learner().scorer();
    return scorer
        .score(*ontology, {"pairs.tsv", {{first, second, false, 4}}}, resolveArguments(scorer.scoreParameters(), {}),
               {})
        .front();
}

OntologyPtr flatOntology(int classes)
{
    QByteArray body;
    for (int number = 0; number < classes; ++number)
        body += ":C" + QByteArray::number(number) + " a owl:Class .";
    return ontologyOf(body);
}

OntologyPtr afterVerdict(const OntologyPtr& ontology, const Proposal& proposal, Verdict verdict)
{
    return ontology->applied(decide(*ontology, {&proposal, 1}, {verdict, "Tester"}));
}

} // namespace

class DisjointnessTest : public QObject {
    Q_OBJECT

private slots:
    void proposesTheMostGeneralOpenPairs_data()
    {
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("pairs");
        const QString belowAnOverlap = "Animal/Fern:3 Cat/Dog:1 Dog/Plant:3 Fern/Oak:1";
        QTest::newRow("plain") << ""
                               << "Animal/Plant:9 Cat/Dog:1 Fern/Oak:1";
        QTest::newRow("equivalent") << ":Hound owl:equivalentClass :Dog ."
                                    << "Animal/Plant:12 Cat/Dog:2 Fern/Oak:1";
        QTest::newRow("entailed") << ":Animal owl:disjointWith :Plant ."
                                  << "Cat/Dog:1 Fern/Oak:1";
        QTest::newRow("partly entailed") << "[] a owl:AllDisjointClasses ; owl:members (:Cat :Dog :Oak) ."
                                         << "Animal/Plant:7 Fern/Oak:1";
        QTest::newRow("complement") << ":Cat rdfs:subClassOf [ owl:complementOf :Plant ] ."
                                    << "Animal/Plant:6 Cat/Dog:1 Fern/Oak:1";
        QTest::newRow("deprecated") << ":Animal owl:deprecated true . :Fern owl:deprecated true ."
                                    << "Cat/Dog:1 Cat/Plant:2 Dog/Plant:2";
        QTest::newRow("individual") << ":x a :Cat, :Oak ." << belowAnOverlap;
        QTest::newRow("same individual") << ":x a :Cat . :y a :Oak . :x owl:sameAs :z . :y owl:sameAs :z ."
                                         << belowAnOverlap;
        QTest::newRow("domain") << ":eats a owl:ObjectProperty ; rdfs:domain :Cat . :x a :Oak ; :eats :y ."
                                << belowAnOverlap;
        QTest::newRow("subclass") << ":X rdfs:subClassOf :Cat, :Oak ."
                                  << "Animal/Fern:4 Cat/Dog:2 Dog/Plant:4 Fern/Oak:2";
    }
    void proposesTheMostGeneralOpenPairs()
    {
        QFETCH(QString, more);
        QFETCH(QString, pairs);
        QCOMPARE(pairsOf(learn(ontologyOf(zooClasses + more.toUtf8()))), pairs);
    }

    void keepsToABranchAndALimit()
    {
        const OntologyPtr ontology = ontologyOf(zooClasses);
        QCOMPARE(pairsOf(learn(ontology, {{"branch", "plant"}})), "Fern/Oak:1");
        const RunResult one = learn(ontology, {{"limit", 1}});
        QCOMPARE(pairsOf(one), "Animal/Plant:9");
        QVERIFY(one.diagnostics.front().text().contains("1 of 3"));
        QVERIFY(errorOf([&] { learn(ontology, {{"branch", "Fungus"}}); }).contains("Fungus"));
    }

    void goesBelowARejectedPairAndNeverAboveOne()
    {
        const OntologyPtr ontology = ontologyOf(zooClasses);
        const Proposal top = learn(ontology).proposals.front();
        QCOMPARE(pairsOf(learn(afterVerdict(ontology, top, Verdict::Accepted))), "Cat/Dog:1 Fern/Oak:1");
        QCOMPARE(pairsOf(learn(afterVerdict(ontology, top, Verdict::Rejected))),
                 "Animal/Fern:3 Animal/Oak:3 Cat/Dog:1 Cat/Plant:3 Dog/Plant:3 Fern/Oak:1");
        const Proposal low = learn(ontologyOf(":Cat a owl:Class . :Oak a owl:Class .")).proposals.front();
        QCOMPARE(pairsOf(learn(afterVerdict(ontology, low, Verdict::Rejected))),
                 "Animal/Fern:3 Cat/Dog:1 Dog/Plant:3 Fern/Oak:1");
    }

    void doesNotDependOnTheOrderOfReading()
    {
        const QByteArray extra = ":Pet a owl:Class . :Kitten rdfs:subClassOf :Pet, :Cat . :Oak a owl:Class .";
        QVERIFY(learn(ontologyOf(zooClasses + extra)).proposals == learn(ontologyOf(extra + zooClasses)).proposals);
    }

    void explainsTheWholeConfidence()
    {
        const OntologyPtr ontology = ontologyOf(zooClasses + ":Qzx rdfs:subClassOf :Plant .");
        for (const char* method : {"default", "paper"}) {
            for (const Proposal& proposal : learn(ontology, {{"method", method}}).proposals) {
                double logOdds = 0;
                for (const Evidence& reason : proposal.evidence) {
                    logOdds += reason.contribution;
                    if (reason.feature == "wu-palmer" || reason.feature == "closest-senses")
                        QCOMPARE(reason.value.has_value(), proposal.objectLabel != "Qzx");
                }
                QCOMPARE(1 / (1 + std::exp(-logOdds)), proposal.confidence);
            }
        }
    }

    void boundsAFlatOntology()
    {
        const OntologyPtr ontology = flatOntology(1500);
        const RunResult run = learn(ontology, {{"limit", 5}});
        QCOMPARE(run.proposals.size(), 5U);
        QVERIFY(run.diagnostics.front().text().contains("too many pairs"));
        QVERIFY(errorOf([&] { learn(ontology, {{"limit", 0}}); }).contains("Set a limit"));
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](const QString&, double fraction) {
            if (fraction >= 0)
                stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, learn(ontology, {}, progress));
    }

    void scoresListedPairs()
    {
        const OntologyPtr ontology = ontologyOf(zooClasses + ":Animal owl:disjointWith :Plant . :x a :Oak, :Fern .");
        QCOMPARE(scoreOf(ontology, "Cat", "Oak"), 1.0);
        QCOMPARE(scoreOf(ontology, "Fern", "Oak"), 0.0);
        QCOMPARE(scoreOf(ontology, "Cat", "Animal"), 0.0);
        QCOMPARE(scoreOf(ontology, "Cat", "Cat"), 0.0);
        QCOMPARE(scoreOf(ontology, "Cat", "Dog"), scoreOf(ontology, "Dog", "Cat"));
        QVERIFY(scoreOf(ontology, "Cat", "Dog") > 0.5);
        QVERIFY(errorOf([&] { scoreOf(ontology, "Cat", "Yeti"); }).startsWith("pairs.tsv:4:"));
    }

    void doubtsAPairWhenADefinitionMayApply()
    {
        const QByteArray eats = "[ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Plant ]";
        const OntologyPtr ontology =
            ontologyOf(zooClasses + ":eats a owl:ObjectProperty . :Pug rdfs:subClassOf :Dog, " + eats +
                       " . :Grazer owl:equivalentClass [ owl:intersectionOf (:Animal " + eats + ") ] .");
        QVERIFY(scoreOf(ontology, "Grazer", "Dog") < scoreOf(ontology, "Grazer", "Cat"));
        QVERIFY(scoreOf(ontology, "Grazer", "Cat") < scoreOf(ontology, "Grazer", "Oak"));
    }

    void trainsAModelThatRunsUse()
    {
        // Here siblings overlap and cousins do not, which the built-in model does not believe.
        const Scratch scratch;
        for (const QString folder : {"one", "two"}) {
            QVERIFY(errorOf([&] { learner().trainer()->train(scratch.path(""), {}, {}); }).contains("two or more"));
            scratch.write(folder + "/ontology.ttl", turtle(zooClasses));
            scratch.write(folder + "/pairs-closed.tsv",
                          "class1\tclass2\tlabel\nCat\tDog\t-\nOak\tFern\t-\nCat\tOak\t+\nDog\tFern\t+\n");
        }
        const Training training = learner().trainer()->train(scratch.path(""), "Made up", {});
        QVERIFY(training.report.contains("two") && training.model.contains("Made up"));
        const Arguments arguments{{"model", scratch.write("model.json", training.model)}, {"min-confidence", 0.5}};
        const QString pairs = pairsOf(learn(ontologyOf(zooClasses), arguments));
        QVERIFY(!pairs.isEmpty() && !pairs.contains("Cat/Dog"));
        const Arguments other{{"model", scratch.write("other.json", R"({"formatVersion": 1})")}};
        QVERIFY(errorOf([&] { learn(ontologyOf(zooClasses), other); }).contains("no model of disjointness"));
    }
};

QTEST_GUILESS_MAIN(DisjointnessTest)
#include "disjointness_test.moc"
