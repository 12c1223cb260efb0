#include "learners/ml/adtree.h"
#include "learners/ml/calibration.h"
#include "learners/ml/corrections.h"
#include "learners/ml/stepmodel.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>
#include <random>

using namespace axiomat;

namespace {

/// The first feature adds 2 to log-odds of -1 once it passes 1, the second takes 1 away, and the third is noise.
struct Sample {
    std::vector<std::vector<double>> rows;
    std::vector<StepModel::Case> cases;

    Sample()
    {
        std::mt19937 random(7);
        rows.resize(6000);
        for (std::vector<double>& row : rows) {
            row = {double(random() % 4), double(random() % 2), double(random() % 100)};
            const double chance = Sigmoid().probability(-1 + (row[0] > 1 ? 2 : 0) - row[1]);
            cases.push_back({row, double(random() % 1000) < 1000 * chance});
        }
    }
};

const std::vector<StepModel::Shape> trueShapes{{1}, {-1}, {1}};

} // namespace

class StepModelTest : public QObject {
    Q_OBJECT

private slots:
    void recoversTheLogOdds()
    {
        const StepModel model = StepModel::train(m_sample.cases, trueShapes, 1);
        QVERIFY(std::abs(model.logOdds(std::vector{0.0, 0.0, 50.0}) + 1) < 0.25);
        QVERIFY(std::abs(model.logOdds(std::vector{3.0, 1.0, 50.0})) < 0.25);
        QCOMPARE(model.vote(0, missingValue), 0.0);
    }

    void neverVotesAgainstItsShape()
    {
        const StepModel model = StepModel::train(m_sample.cases, std::vector<StepModel::Shape>{{-1}, {1}, {0}}, 1);
        QVERIFY(model.vote(0, 3) <= model.vote(0, 0));
        QVERIFY(model.vote(1, 1) >= model.vote(1, 0));
        QCOMPARE(model.vote(2, 99), 0.0);
    }

    void extendsWithoutChangingWhatWasThere()
    {
        StepModel model = StepModel::train(m_sample.cases, std::vector<StepModel::Shape>{{1}}, 1);
        const std::vector lacking{3.0, missingValue, missingValue};
        const double before = model.logOdds(lacking);
        model.extend(m_sample.cases, std::vector<StepModel::Shape>{{0}, {-1, true}}, 1);
        QCOMPARE(model.logOdds(lacking), before);
        QCOMPARE(model.vote(1, 0), 0.0);
        QVERIFY(model.vote(1, 1) < -0.3);
    }

    void readsWhatItWrites()
    {
        const QStringList names{"a", "b", "c"};
        const StepModel model = StepModel::train(m_sample.cases, trueShapes, 1);
        const StepModel read = StepModel::fromJson(model.toJson(names), names);
        for (const std::vector<double>& row : m_sample.rows)
            QCOMPARE(read.logOdds(row), model.logOdds(row));
        QVERIFY(test::errorOf([&] { StepModel::fromJson(model.toJson(names), {"x"}); }).contains("unknown feature"));
    }

    void correctsOnlyWhatSharesATrait()
    {
        const std::vector<Corrections::Case> cases{{{{1, 2}, {9, 1}}, 3, false}, {{{2, 2}}, -3, true}};
        const Corrections corrections(cases);
        const auto shift = [&](std::uint64_t key) {
            return corrections.shift(std::vector<Corrections::Trait>{{key, 1}});
        };
        QCOMPARE(shift(5), 0.0);
        // At the optimum a weight is the trait's value times the error that is left.
        QVERIFY(std::abs(shift(2) - 2 * (1 - Sigmoid().probability(-3 + 2 * shift(2)))) < 1e-3);
        QVERIFY(shift(1) < shift(9) && shift(9) < 0);
        QCOMPARE(corrections.weightiestCase(std::vector<Corrections::Trait>{{1, 1}, {2, 1}}, true), 1);
    }

private:
    Sample m_sample;
};

QTEST_GUILESS_MAIN(StepModelTest)
#include "stepmodel_test.moc"
