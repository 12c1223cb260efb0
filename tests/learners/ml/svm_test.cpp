#include "learners/ml/svm.h"

#include <QTest>
#include <cmath>
#include <libsvm/svm.h>
#include <random>

using namespace axiomat;

namespace {

constexpr int width = 5;

/// Positive inside a circle. The third feature follows from the first, and the fourth from nothing.
std::vector<SvmExample> circle(std::size_t count, unsigned seed)
{
    std::mt19937 engine(seed);
    std::uniform_real_distribution<double> uniform(-1, 1);
    std::vector<SvmExample> examples(count);
    for (SvmExample& example : examples) {
        const double x = uniform(engine);
        const double y = uniform(engine);
        example = {{x, 1000 * y, 1 - 2 * x, uniform(engine), 7}, x * x + y * y < 0.6};
    }
    return examples;
}

std::vector<double> rowsOf(const std::vector<SvmExample>& examples)
{
    std::vector<double> rows;
    for (const SvmExample& example : examples)
        rows.insert(rows.end(), example.features.begin(), example.features.end());
    return rows;
}

/// The features that vary, standardised by the training examples.
std::vector<svm_node> nodesOf(const SvmExample& example, const std::vector<SvmExample>& training)
{
    std::vector<svm_node> nodes;
    const auto count = static_cast<double>(training.size());
    for (int feature = 0; feature < width - 1; ++feature) {
        double mean = 0;
        double square = 0;
        for (const SvmExample& other : training) {
            mean += other.features[feature] / count;
            square += other.features[feature] * other.features[feature] / count;
        }
        nodes.push_back({feature + 1, (example.features[feature] - mean) / std::sqrt(square - mean * mean)});
    }
    nodes.push_back({-1, 0});
    return nodes;
}

} // namespace

class SvmTest : public QObject {
    Q_OBJECT

private slots:
    void learnsACircleWhicheverLabelComesFirst()
    {
        const std::vector<SvmExample> test = circle(300, 2);
        for (const bool first : {false, true}) {
            std::vector<SvmExample> training = circle(400, 1);
            std::partition(training.begin(), training.end(),
                           [&](const SvmExample& example) { return example.positive == first; });
            const std::vector<double> margins = Svm(training, {10, 0.2}).marginsOf(rowsOf(test));
            int right = 0;
            for (std::size_t index = 0; index < test.size(); ++index)
                right += (margins[index] > 0) == test[index].positive ? 1 : 0;
            QVERIFY(right > 275);
        }
    }

    void agreesWithLibsvm()
    {
        const std::vector<SvmExample> training = circle(200, 3);
        std::vector<SvmExample> test = circle(150, 4);
        test[0].features[2] += 1; // outside the space that the training examples span
        const std::vector<double> margins = Svm(training, {2, 0.3}).marginsOf(rowsOf(test));

        std::vector<std::vector<svm_node>> nodes;
        std::vector<svm_node*> rows;
        std::vector<double> labels;
        for (const SvmExample& example : training) {
            rows.push_back(nodes.emplace_back(nodesOf(example, training)).data());
            labels.push_back(example.positive ? 1 : -1);
        }
        const svm_problem problem{static_cast<int>(rows.size()), labels.data(), rows.data()};
        const svm_parameter parameter{
            .svm_type = C_SVC, .kernel_type = RBF, .gamma = 0.3, .cache_size = 8, .eps = 1e-3, .C = 2, .shrinking = 1};
        svm_model* model = svm_train(&problem, &parameter);
        double worst = 0;
        for (std::size_t index = 0; index < test.size(); ++index) {
            double margin = 0;
            svm_predict_values(model, nodesOf(test[index], training).data(), &margin);
            worst = std::max(worst, std::abs(margin - margins[index]));
        }
        svm_free_and_destroy_model(&model);
        QVERIFY2(worst < 2e-3, qPrintable(QString::number(worst)));
    }

    void saysNothingWhereAllExamplesAreAlike()
    {
        const std::vector<SvmExample> training{{{1, 2}, true}, {{1, 2}, false}};
        QVERIFY(std::abs(Svm(training, {}).marginsOf(std::vector{3.0, 4.0}).at(0)) < 1e-6);
    }
};

QTEST_GUILESS_MAIN(SvmTest)
#include "svm_test.moc"
