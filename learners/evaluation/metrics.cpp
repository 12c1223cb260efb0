#include "learners/evaluation/metrics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace axiomat {

double macroF1(std::span<const Outcome> outcomes)
{
    std::array<double, 2> right{};
    double wrong = 0;
    for (const Outcome& outcome : outcomes)
        ((outcome.score >= 0.5) == outcome.positive ? right[outcome.positive] : wrong) += outcome.weight;
    const auto f1 = [&](double hits) { return hits > 0 ? 2 * hits / (2 * hits + wrong) : 0; };
    return (f1(right[0]) + f1(right[1])) / 2;
}

double areaUnderRoc(std::span<const Outcome> outcomes)
{
    std::map<double, std::array<double, 2>> labelsByScore;
    for (const Outcome& outcome : outcomes)
        labelsByScore[outcome.score][outcome.positive] += outcome.weight;
    double negatives = 0, positives = 0, area = 0;
    for (const auto& [score, labels] : labelsByScore) {
        area += labels[1] * (negatives + labels[0] / 2);
        negatives += labels[0];
        positives += labels[1];
    }
    return positives > 0 && negatives > 0 ? area / (positives * negatives) : 0.5;
}

double averagePrecision(std::span<const Outcome> outcomes, double positives)
{
    std::map<double, std::array<double, 2>, std::greater<>> ranks;
    for (const Outcome& outcome : outcomes)
        ranks[outcome.score][outcome.positive] += outcome.weight;
    double seen = 0, found = 0, sum = 0;
    for (const auto& [score, labels] : ranks) {
        const double tied = labels[0] + labels[1];
        sum += labels[1] * (found + (labels[1] + 1) / 2) / (seen + (tied + 1) / 2);
        seen += tied;
        found += labels[1];
    }
    return positives > 0 ? sum / positives : 0;
}

double calibrationError(std::span<const Outcome> outcomes)
{
    std::array<double, 10> gaps{};
    double total = 0;
    for (const Outcome& outcome : outcomes) {
        const auto bin = std::min(static_cast<std::size_t>(outcome.score * gaps.size()), gaps.size() - 1);
        gaps[bin] += outcome.weight * (outcome.score - outcome.positive);
        total += outcome.weight;
    }
    double error = 0;
    for (const double gap : gaps)
        error += std::abs(gap);
    return total > 0 ? error / total : 0;
}

} // namespace axiomat
