#include "learners/ml/logistic.h"

#include "learners/ml/calibration.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace axiomat {

namespace {

constexpr int sweeps = 100;

} // namespace

std::vector<double> LogisticModel::contributions(std::span<const double> features) const
{
    std::vector<double> votes(weights.size());
    for (std::size_t feature = 0; feature < votes.size(); ++feature)
        votes[feature] = weights[feature] * (features[feature] - means[feature]);
    return votes;
}

double LogisticModel::probability(std::span<const double> features) const
{
    const std::vector<double> votes = contributions(features);
    return Sigmoid().probability(std::accumulate(votes.begin(), votes.end(), prior));
}

// Coordinate descent on a bound of the loss, whose curvature is at most a quarter of a feature's variance.
LogisticModel fitRisingLogistic(std::span<const Example> examples, double ridge, const Progress& progress)
{
    const std::size_t count = examples.front().features.size();
    const auto meanOf = [&](const auto& value) {
        double sum = 0, total = 0;
        for (std::size_t row = 0; row < examples.size(); ++row) {
            sum += examples[row].weight * value(row);
            total += examples[row].weight;
        }
        return sum / total;
    };
    LogisticModel model{0, std::vector<double>(count), std::vector<double>(count)};
    std::vector<std::vector<double>> columns(count);
    std::vector<double> variances(count);
    for (std::size_t feature = 0; feature < count; ++feature) {
        model.means[feature] = meanOf([&](std::size_t row) { return examples[row].features[feature]; });
        for (const Example& example : examples)
            columns[feature].push_back(example.features[feature] - model.means[feature]);
        variances[feature] = meanOf([&](std::size_t row) { return std::pow(columns[feature][row], 2); });
    }

    std::vector<double> sums(examples.size());
    const auto error = [&](std::size_t row) {
        return (examples[row].positive ? 1 : 0) - Sigmoid().probability(model.prior + sums[row]);
    };
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        progress.checkStop();
        model.prior += 4 * meanOf(error);
        for (std::size_t feature = 0; feature < count; ++feature) {
            if (variances[feature] < 1e-12)
                continue;
            const std::vector<double>& column = columns[feature];
            double& weight = model.weights[feature];
            const double slope = meanOf([&](std::size_t row) { return error(row) * column[row]; }) / variances[feature];
            const double step = std::max(-weight, (slope - ridge * weight) / (0.25 + ridge));
            weight += step;
            for (std::size_t row = 0; row < sums.size(); ++row)
                sums[row] += step * column[row];
        }
    }
    return model;
}

} // namespace axiomat
