#include "learners/core/learners.h"
#include "learners/core/supervised.h"
#include "learners/disjointness/features.h"
#include "model/review/decision.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray shop = ":Bag rdfs:subClassOf :Item . :Hat rdfs:subClassOf :Item . :Pen rdfs:subClassOf :Item ."
                        ":Gift rdfs:subClassOf :Item . :Lamp rdfs:subClassOf :Item ."
                        ":Oak rdfs:subClassOf :Plant . :Fern rdfs:subClassOf :Plant .";

const Learner& learner()
{
    return *allLearners().front();
}

RunResult learn(const OntologyPtr& ontology, Arguments arguments = {})
{
    arguments["min-confidence"] = 0;
    return runLearner(learner(), {}, *ontology, arguments, {});
}

Proposal find(const std::vector<Proposal>& proposals, const QString& pair)
{
    const auto found = std::ranges::find_if(proposals, [&](const Proposal& proposal) {
        return proposal.subjectLabel + '/' + proposal.objectLabel == pair;
    });
    return found == proposals.end() ? Proposal() : *found;
}

Evidence reasonOf(const Proposal& proposal, const QString& feature)
{
    const auto found = std::ranges::find(proposal.evidence, feature, &Evidence::feature);
    return found == proposal.evidence.end() ? Evidence() : *found;
}

OntologyPtr decided(const OntologyPtr& ontology, const QStringList& pairs, Verdict verdict)
{
    const RunResult run = learn(ontology);
    std::vector<Proposal> proposals;
    for (const QString& pair : pairs)
        proposals.push_back(find(run.proposals, pair));
    return ontology->applied(decide(*ontology, proposals, {verdict, "Tester"}));
}

double valueOf(const QByteArray& body, const QString& feature, const QString& first, const QString& second)
{
    const OntologyPtr ontology = ontologyOf(body);
    const ClassFacts facts(*Reasoner::of(ontology), {});
    PairFeatures features(facts, {}, {});
    const ClassPair pair{facts.nodeNamed(first), facts.nodeNamed(second)};
    const double value = features.of(pair)[featureNamed(feature)];
    const double mirrored = features.of({pair.right, pair.left})[featureNamed(feature)];
    return std::isnan(value) && std::isnan(mirrored) ? -9 : value == mirrored ? value : 99;
}

} // namespace

class RatingTest : public QObject {
    Q_OBJECT

private slots:
    void measures_data()
    {
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("pair");
        QTest::addColumn<double>("value"); // -9 for missing
        const auto row = [](const char* feature, const char* more, const char* pair, double value) {
            QTest::addRow("%s %s %g", feature, pair, value) << more << pair << value;
        };
        const char* holds = ":holds a owl:ObjectProperty ; rdfs:domain [ owl:unionOf (:Bag :Hat) ] ; rdfs:range :Pen .";
        const char* stated = ":Bag owl:disjointWith :Pen, :Lamp . :Hat owl:disjointWith :Pen .";
        row("path-length", "", "Bag Oak", 4);
        row("smaller-branch", "", "Bag Oak", 3);
        row("meta", "", "Bag Hat", -1);
        row("meta", ":Item owl:disjointWith :Plant .", "Bag Oak", 1);
        row("meta", "", "Item Plant", -9);
        row("shared-role", holds, "Bag Hat", 1);
        row("linked", holds, "Bag Pen", 1);
        row("linked", holds, "Bag Oak", -9);
        row("both-separated", stated, "Bag Hat", 1.0 / 3);
        row("one-left-out", stated, "Bag Gift", 2.0 / 3);
        row("named-below", ":GiftBag rdfs:subClassOf :Bag .", "Bag Gift", 1);
        row("unlike-style", ":SaleItem rdfs:subClassOf :Item .", "Bag SaleItem", 1);
        row("adjectives", ":CheapItem rdfs:subClassOf :Item .", "Bag CheapItem", 1);
        // The first sense of "plant" is a factory; the ancestor chooses the living one.
        row("wordnet-kind", ":Plant rdfs:subClassOf :Organism . :Tree rdfs:subClassOf :Organism .", "Plant Tree", 1);
        row("lexical-context", "", "Bag Hat", -9);
    }
    void measures()
    {
        QFETCH(QString, more);
        QFETCH(QString, pair);
        QFETCH(double, value);
        const QString feature = QString(QTest::currentDataTag()).section(' ', 0, 0);
        QCOMPARE(valueOf(shop + more.toUtf8(), feature, pair.section(' ', 0, 0), pair.section(' ', 1)), value);
    }

    void learnsFromRejectionsAboutTheClassTheyShare()
    {
        const OntologyPtr before = ontologyOf(shop);
        const OntologyPtr after = decided(before, {"Bag/Gift", "Gift/Hat"}, Verdict::Rejected);
        const auto drop = [&](const QString& pair, const Arguments& arguments = {}) {
            return find(learn(before, arguments).proposals, pair).confidence -
                   find(learn(after, arguments).proposals, pair).confidence;
        };
        QVERIFY(drop("Gift/Pen") > drop("Lamp/Pen") + 0.1);
        QVERIFY(drop("Lamp/Pen") > std::abs(drop("Fern/Oak")));
        QCOMPARE(drop("Gift/Pen", {{"without", "answers"}}), 0.0);
        QCOMPARE(drop("Gift/Pen", {{"method", "paper"}}), 0.0);
        QVERIFY(reasonOf(find(learn(after).proposals, "Gift/Pen"), "answers").statement.contains("no on"));
    }

    void reconsidersAsANewRunWould()
    {
        const Scratch scratch;
        const Arguments given{
            {"corpus", scratch.write("text.txt", "Take either a gift or a pen. We sell hats and lamps.")}};
        const OntologyPtr before = ontologyOf(shop);
        const RunResult first = learn(before, given);
        QVERIFY(!find(first.proposals, "Gift/Pen").passages.isEmpty());
        const OntologyPtr after = decided(before, {"Bag/Gift"}, Verdict::Rejected);
        const auto again = learner().reconsider(*Reasoner::of(after), first.arguments, first.proposals, {});
        QCOMPARE(again.size(), first.proposals.size());
        const Proposal reconsidered = find(again, "Gift/Pen");
        QVERIFY(reasonOf(reconsidered, "either-or").contribution > 0);
        QVERIFY(std::abs(reconsidered.confidence - find(learn(after, given).proposals, "Gift/Pen").confidence) < 0.03);
        for (const Proposal& same : learner().reconsider(*Reasoner::of(before), first.arguments, first.proposals, {}))
            QCOMPARE(same.confidence, find(first.proposals, same.subjectLabel + '/' + same.objectLabel).confidence);
        double logOdds = 0;
        for (const Evidence& reason : reconsidered.evidence)
            logOdds += reason.contribution;
        QCOMPARE(1 / (1 + std::exp(-logOdds)), reconsidered.confidence);
    }

    void leavesOutAFamily()
    {
        const OntologyPtr ontology = ontologyOf(shop);
        QVERIFY(reasonOf(learn(ontology).proposals.front(), "closest-senses").value.has_value());
        QVERIFY(reasonOf(learn(ontology, {{"without", "WordNet,meta"}}).proposals.front(), "closest-senses") ==
                Evidence());
        QVERIFY(errorOf([&] { learn(ontology, {{"without", "luck"}}); }).contains("any of overlap"));
    }

    void keepsAcceptedAxiomsOutOfAnExperiment()
    {
        const PairScorer& scorer = *learner().scorer();
        const auto rated = [&](const OntologyPtr& ontology) {
            const PairTable pairs{{}, {{"Bag", "Hat", true}, {"Bag", "Gift", false}, {"Oak", "Fern", true}}};
            const std::vector<LabelledSet> sets{{"shop", ontology, pairs}};
            const auto experiment = scorer.experiment(sets, resolveArguments(scorer.experimentParameters(), {}), {});
            return experiment->rate(std::vector<std::size_t>{1, 2}, std::vector<std::size_t>{0}, {}).front();
        };
        const OntologyPtr ontology = ontologyOf(shop);
        QVERIFY(rated(ontology) < 0.9);
        QCOMPARE(rated(decided(ontology, {"Bag/Hat"}, Verdict::Accepted)), rated(ontology));
    }
};

QTEST_GUILESS_MAIN(RatingTest)
#include "rating_test.moc"
