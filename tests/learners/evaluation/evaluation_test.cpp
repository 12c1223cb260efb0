#include "learners/evaluation/evaluation.h"

#include "learners/core/learners.h"
#include "learners/evaluation/gainratio.h"
#include "learners/evaluation/protocol.h"
#include "learners/ml/adtree.h"
#include "tests/support/labelledzoo.h"

#include <QTest>
#include <cmath>
#include <random>
#include <set>

using namespace axiomat;
using test::errorOf;

namespace {

using Rows = std::vector<Experiment::Row>;

std::vector<Split> split(const Rows& rows, const std::vector<QString>& identities, const Arguments& given = {})
{
    return splitsOf(rows, identities, resolveArguments(protocolParameters(), given));
}

double valueOf(const Figures& figures, const QString& id)
{
    return figures.values[std::ranges::find(metrics(), id, &Metric::id) - metrics().begin()];
}

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void sumsUpOutcomes()
    {
        const std::vector<Outcome> outcomes{{0.95, true, 6}, {0.75, false, 2}, {0.25, true}, {0.05, false, 3}};
        const Figures figures = figuresOf({}, {}, outcomes);
        const QMap<QString, double> expected{{"pairs", 12},
                                             {"accuracy", 0.75},
                                             {"majorityBaseline", 7.0 / 12},
                                             {"precisionPositive", 0.75},
                                             {"recallPositive", 6.0 / 7},
                                             {"fPositive", 0.8},
                                             {"precisionNegative", 0.75},
                                             {"recallNegative", 0.6},
                                             {"fNegative", 2.0 / 3},
                                             {"auc", 33.0 / 35},
                                             {"calibrationError", 2.7 / 12}};
        for (const QString& id : expected.keys())
            QCOMPARE(valueOf(figures, id), expected[id]);
        QCOMPARE(figures.precisionRecall.front().recall, 6.0 / 7);
        QCOMPARE(figures.precisionRecall.back().precision, 7.0 / 12);
        QCOMPARE(figures.calibration.size(), 4);

        const Figures oneSided = figuresOf({}, {}, std::span(outcomes).first(1));
        for (const char* id : {"auc", "macroF1", "precisionNegative"})
            QVERIFY(std::isnan(valueOf(oneSided, id)));
        QCOMPARE(valueOf(meanOf(std::array{figures, oneSided}), "auc"), 33.0 / 35);
    }

    void ranksByGainRatio()
    {
        using Values = std::vector<Outcome>;
        QCOMPARE(gainRatio(Values{{1, false, 20}, {2, false, 20}, {3, true, 40}}), 1.0);
        // Three intervals tell one bit, and cost one and a half.
        QCOMPARE(gainRatio(Values{{1, false, 50}, {2, true, 100}, {3, false, 50}}), 1 / 1.5);
        QCOMPARE(gainRatio(Values{{1, false, 3}, {1, true, 2}, {2, false, 2}, {2, true, 3}}), 0.0);
        QCOMPARE(gainRatio(Values{{missingValue, false, 9}, {missingValue, true, 9}}), 0.0);
        QCOMPARE(gainRatio(Values{{1, false, 20}, {2, true, 20}, {missingValue, false, 20}, {missingValue, true, 20}}),
                 1 + 0.25 * std::log2(0.25) + 0.75 * std::log2(0.75));
    }

    void knowsAPairInAnySpellingAndOrder()
    {
        const LabelledSet set{
            {},
            test::ontologyOf(":Cat a owl:Class; rdfs:label 'house cat' . :Dog a owl:Class ."),
            {{},
             {{"Cat", "Dog"}, {"http://example.org/zoo#Dog", "house cat"}, {"red  Fox", "Cat"}, {"Cat", "red fox"}}}};
        const std::vector<QString> identities = pairIdentities({&set, 1}, {});
        QCOMPARE(identities[0], identities[1]);
        QCOMPARE(identities[2], identities[3]);
        QVERIFY(identities[0] != identities[2]);
    }

    void testsEachRowOnceAndNeverTrainsOnItsPair()
    {
        std::mt19937 random(7);
        Rows rows;
        std::vector<QString> identities;
        for (std::size_t row = 0; row < 300; ++row) {
            rows.push_back({row / 100, random() % 3 == 0, random() % 4 == 0});
            identities.push_back(QString::number(random() % 200));
        }
        for (const QString protocol : {"folds", "siblings", "ontology"}) {
            std::vector<int> tests(rows.size());
            for (const Split& each : split(rows, identities, {{"protocol", protocol}})) {
                std::set<QString> trained;
                for (const std::size_t row : each.training)
                    trained.insert(identities[row]);
                for (const std::size_t row : each.test) {
                    QVERIFY(!trained.contains(identities[row]));
                    ++tests[row];
                }
            }
            for (std::size_t row = 0; row < rows.size(); ++row)
                QCOMPARE(tests[row], protocol != "siblings" || rows[row].siblings ? 1 : 0);
        }
    }

    void dealsStratifiedFoldsBySeedAlone()
    {
        Rows rows;
        std::vector<QString> identities;
        for (int row = 0; row < 50; ++row) {
            rows.push_back({0, row < 10});
            identities.push_back(QString::number(row));
        }
        const std::vector<Split> splits = split(rows, identities);
        for (const Split& each : splits) {
            QCOMPARE(each.test.size(), 5);
            QCOMPARE(std::ranges::count_if(each.test, [](std::size_t row) { return row < 10; }), 1);
        }
        QCOMPARE(splits[0].test, (std::vector<std::size_t>{1, 47, 23, 39, 12}));
        QVERIFY(split(rows, identities, {{"seed", 2}})[0].test != splits[0].test);
        QVERIFY(errorOf([&] { split(rows, identities, {{"folds", 51}}); }).contains("only 50 different pairs"));
        QVERIFY(errorOf([&] { split(rows, identities, {{"protocol", "siblings"}}); }).contains("none to hold out"));
        QVERIFY(errorOf([&] { split(rows, identities, {{"protocol", "ontology"}}); }).contains("two or more"));
        for (Experiment::Row& row : rows)
            row.siblings = row.positive;
        QVERIFY(errorOf([&] { split(rows, identities, {{"protocol", "siblings"}}); }).contains("0 with + and 40"));
    }

    void takesMajoritySetsAndLeaksNoVote()
    {
        const test::Scratch scratch;
        const test::LabelledZoo zoo;
        const OntologyPtr plain = openOntology(scratch.write("zoo.ttl", zoo.ontology)).ontology;
        const OntologyPtr voted = plain->applied(zoo.votesIn(*plain));
        const Learner& learner = *allLearners().front();
        const Evaluation fromVotes = evaluate(learner, {.ontology = voted}, {}, {});
        const Evaluation fromTable =
            evaluate(learner, {.table = scratch.write("zoo.tsv", zoo.table), .ontology = plain}, {}, {});
        for (const char* id : {"pairs", "accuracy", "auc"})
            QCOMPARE(valueOf(fromVotes.figures[0], id), valueOf(fromTable.figures[0], id));
        QCOMPARE(valueOf(fromVotes.figures[1], "pairs"), 45);
        QCOMPARE(evaluate(learner, {.majority = Majority::All, .ontology = voted}, {}, {}).pairs.size(), 102);
        QVERIFY(errorOf([&] { evaluate(learner, {.ontology = plain}, {}, {}); }).contains("50% majority set is empty"));
    }

    void readsLabelsAsPeopleWriteThem()
    {
        const test::Scratch scratch;
        const auto read = [&](const QByteArray& rows) {
            return readLabelledPairs(scratch.write("pairs.csv", "A;B;Label\n" + rows), {"a", "b"}).rows;
        };
        const auto rows = read("a;b;Yes\na;c;?\na;d;'+\na;e;−\na;f;FALSE\n");
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[0].positive && rows[1].positive && !rows[2].positive && !rows[3].positive);
        QVERIFY(errorOf([&] { read("a;b;maybe\n"); }).contains("pairs.csv:2: The label must be"));
    }
};

QTEST_GUILESS_MAIN(EvaluationTest)
#include "evaluation_test.moc"
