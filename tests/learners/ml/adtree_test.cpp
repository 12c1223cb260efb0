#include "learners/evaluation/metrics.h"
#include "learners/ml/adtree.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>

using namespace axiomat;
using Values = std::vector<double>;

class AdTreeTest : public QObject {
    Q_OBJECT

private slots:
    void votesAsFreundAndMason()
    {
        const std::vector<Example> examples{
            {{1}, false, 3}, {{3}, true, 3}, {{missingValue}, true}, {{missingValue}, false}};
        const AdTree tree = AdTree::train(examples, {{true}, 1});
        QCOMPARE(tree.score(Values{1.9}), std::log(1.0 / 4) / 2);
        QCOMPARE(tree.score(Values{2.1}), std::log(4.0) / 2);
        QCOMPARE(tree.score(Values{missingValue}), 0.0);
        QCOMPARE(AdTree::train(examples, {{false}, 1}).score(Values{3}), 0.0);
    }

    void learnsAnInteractionAndSurvivesSaving()
    {
        std::vector<Example> examples;
        for (const double x : {0, 1, 2, 3, 4}) {
            for (const double y : {0, 1, 2, 3})
                examples.push_back({{x, y, 5}, (x > 2) == (y > 0), 10});
        }
        const QStringList names{"x", "y", "constant"};
        const QJsonObject json = AdTree::train(examples, {std::vector(3, true)}).toJson(names);
        const AdTree tree = AdTree::fromJson(json, names);
        for (const Example& example : examples) {
            QCOMPARE(tree.score(example.features) > 0, example.positive);
            QCOMPARE(tree.contributions(example.features)[2], 0.0);
        }
        QVERIFY(test::errorOf([&] { AdTree::fromJson(json, {"x"}); }).contains("unknown feature “y”"));
    }

    void recoversASigmoid()
    {
        const Sigmoid truth{0.7, -1};
        std::vector<Outcome> outcomes;
        for (const double score : {-4, -1, 0, 2, 6}) {
            outcomes.push_back({score, true, 1e4 * truth.probability(score)});
            outcomes.push_back({score, false, 1e4 * (1 - truth.probability(score))});
        }
        const Sigmoid fit = fitSigmoid(outcomes, {2, 0});
        QVERIFY(std::abs(fit.slope - truth.slope) < 0.01 && std::abs(fit.offset - truth.offset) < 0.01);
    }

    void measuresOutcomes()
    {
        const std::vector<Outcome> outcomes{{1, true}, {0.5, true}, {0.5, false}, {0.2, false}};
        QCOMPARE(macroF1(outcomes), (0.8 + 2.0 / 3) / 2);
        QCOMPARE(areaUnderRoc(outcomes), 0.875);
        QCOMPARE(calibrationError(outcomes), 0.05);
    }
};

QTEST_GUILESS_MAIN(AdTreeTest)
#include "adtree_test.moc"
