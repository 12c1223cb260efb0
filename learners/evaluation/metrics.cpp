#include "learners/evaluation/metrics.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace axiomat {

namespace {

/// The weight of each label at each score, from the highest score down.
std::map<double, std::array<double, 2>, std::greater<>> ranksOf(std::span<const Outcome> outcomes)
{
    std::map<double, std::array<double, 2>, std::greater<>> ranks;
    for (const Outcome& outcome : outcomes)
        ranks[outcome.score][outcome.positive] += outcome.weight;
    return ranks;
}

} // namespace

ConfusionMatrix::ConfusionMatrix(std::span<const Outcome> outcomes)
{
    for (const Outcome& outcome : outcomes)
        m_counts[outcome.positive][outcome.score >= 0.5] += outcome.weight;
}

double macroF1(std::span<const Outcome> outcomes)
{
    const ConfusionMatrix confusion(outcomes);
    const auto f1 = [&](bool label) { return confusion.hits(label) > 0 ? confusion.f1(label) : 0; };
    return (f1(false) + f1(true)) / 2;
}

double areaUnderRoc(std::span<const Outcome> outcomes)
{
    double negatives = 0, positives = 0, area = 0;
    for (const auto& [score, labels] : ranksOf(outcomes)) {
        area += labels[0] * (positives + labels[1] / 2);
        negatives += labels[0];
        positives += labels[1];
    }
    return positives > 0 && negatives > 0 ? area / (positives * negatives) : 0.5;
}

double averagePrecision(std::span<const Outcome> outcomes, double positives)
{
    double seen = 0, found = 0, sum = 0;
    for (const auto& [score, labels] : ranksOf(outcomes)) {
        const double tied = labels[0] + labels[1];
        sum += labels[1] * (found + (labels[1] + 1) / 2) / (seen + (tied + 1) / 2);
        seen += tied;
        found += labels[1];
    }
    return positives > 0 ? sum / positives : 0;
}

double calibrationError(std::span<const Outcome> outcomes)
{
    double error = 0, total = 0;
    for (const CalibrationBin& bin : calibrationCurve(outcomes)) {
        error += bin.weight * std::abs(bin.confidence - bin.positives);
        total += bin.weight;
    }
    return total > 0 ? error / total : 0;
}

std::vector<PrecisionRecall> precisionRecallCurve(std::span<const Outcome> outcomes)
{
    const double positives = ConfusionMatrix(outcomes).count(true);
    if (positives == 0)
        return {};
    const auto ranks = ranksOf(outcomes);
    std::vector<PrecisionRecall> curve;
    double seen = 0, found = 0;
    for (const auto& [score, labels] : ranks) {
        seen += labels[0] + labels[1];
        found += labels[1];
        const PrecisionRecall point{score, found / seen, found / positives};
        if (curve.empty() || point.recall - curve.back().recall >= 0.005 || score == ranks.rbegin()->first)
            curve.push_back(point);
    }
    return curve;
}

std::vector<CalibrationBin> calibrationCurve(std::span<const Outcome> outcomes)
{
    std::vector<CalibrationBin> bins(10);
    for (const Outcome& outcome : outcomes) {
        CalibrationBin& bin = bins[std::min(static_cast<std::size_t>(outcome.score * 10), bins.size() - 1)];
        bin.confidence += outcome.weight * outcome.score;
        bin.positives += outcome.weight * outcome.positive;
        bin.weight += outcome.weight;
    }
    std::erase_if(bins, [](const CalibrationBin& bin) { return bin.weight == 0; });
    for (CalibrationBin& bin : bins) {
        bin.confidence /= bin.weight;
        bin.positives /= bin.weight;
    }
    return bins;
}

} // namespace axiomat
