#include "learners/ml/choicemodel.h"
#include "learners/ml/neighbours.h"

#include <QTest>
#include <cmath>
#include <random>

using namespace axiomat;

class ChoiceModelTest : public QObject {
    Q_OBJECT

private slots:
    void recoversTheWeightsThatDrewTheChoices()
    {
        const ChoiceModel truth{{2, 0}, 1};
        std::mt19937 random(3);
        const auto draw = [&] { return float(random() % 1000) / 1000; };
        std::vector<ChoiceModel::Choice> choices(4000);
        for (ChoiceModel::Choice& choice : choices) {
            std::vector<double> scores;
            for (int option = 0; option < 3; ++option) {
                choice.options.insert(choice.options.end(), {draw(), option == 0 ? std::nanf("") : draw()});
                scores.push_back(truth.score(std::span(choice.options).last(2)));
            }
            double lot = draw();
            for (const double chance : truth.probabilities(scores)) {
                choice.isRight.push_back(lot >= 0 && lot < chance);
                lot -= chance;
            }
        }
        ChoiceModel model = ChoiceModel::train(choices, std::vector{0.0, 1.0}, 0.1);
        QVERIFY(std::abs(model.weights[0] - 2) < 0.2 && std::abs(model.none - 1) < 0.2);
        QVERIFY(model.weights[1] >= 0 && model.weights[1] < 0.15);
        model.calibrate(choices);
        QVERIFY(std::abs(model.confidence(0.45) - 0.45) < 0.03);
        QVERIFY(ChoiceModel::train(choices, std::vector{0.0, 1.0}, 1e6).weights[1] > 0.99);
    }

    void putsThingsWithTheSameContextsTogether()
    {
        std::mt19937 random(5);
        std::vector<Contexts> things(61);
        std::vector<std::int64_t> totals(400);
        for (std::size_t thing = 0; thing < 60; ++thing) {
            for (int count = 0; count < 300; ++count)
                ++totals[things[thing].emplace_back(random() % 2 ? thing % 6 * 50 + random() % 50
                                                                 : 300 + random() % 100)];
        }
        const std::vector<Embedding> points = embed(things, totals, {});
        const auto neighbours = nearestNeighbours(points, 3, {});
        for (const std::uint32_t asked : {0, 1}) {
            QCOMPARE(neighbours[asked].size(), 3U);
            for (const std::uint32_t neighbour : neighbours[asked])
                QCOMPARE(neighbour % 6, asked);
        }
        QVERIFY(neighbours[60].empty());
        QCOMPARE(dot(embed(std::vector<Contexts>(2), std::vector<std::int64_t>(400), {})[0], points[0]), 0.F);
    }

    void findsNeighboursWithoutComparingAllPairs()
    {
        std::mt19937 random(5);
        std::normal_distribution<float> noise;
        std::vector<Embedding> points(2000);
        for (std::size_t index = 0; index < points.size(); ++index) {
            std::ranges::generate(points[index], [&] { return noise(random); });
            points[index][index % 40] += 12;
            normalise(points[index]);
        }
        const auto exact = nearestNeighbours(points, 5, {});
        const auto close = nearestNeighbours(points, 5, {}, 400);
        int same = 0;
        for (std::size_t index = 0; index < points.size(); ++index) {
            QCOMPARE(exact[index].size(), 5U);
            same += exact[index] == close[index];
        }
        QVERIFY2(same > 1900, qPrintable(QString::number(same)));
    }
};

QTEST_GUILESS_MAIN(ChoiceModelTest)
#include "choicemodel_test.moc"
