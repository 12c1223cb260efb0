#pragma once

#include "learners/ml/calibration.h"

#include <array>
#include <vector>

namespace axiomat {

// Scores are confidences from 0 to 1, and 0.5 or more means yes. Outcomes count by their weight.

/// How often each label got each answer. A figure that would divide by zero is NaN.
class ConfusionMatrix {
public:
    explicit ConfusionMatrix(std::span<const Outcome> outcomes);

    double count(bool label) const { return m_counts[label][0] + m_counts[label][1]; }
    double total() const { return count(false) + count(true); }
    double precision(bool label) const { return hits(label) / (m_counts[0][label] + m_counts[1][label]); }
    double recall(bool label) const { return hits(label) / count(label); }
    double f1(bool label) const { return 2 * hits(label) / (2 * hits(label) + m_counts[0][1] + m_counts[1][0]); }
    double accuracy() const { return (hits(false) + hits(true)) / total(); }
    double hits(bool label) const { return m_counts[label][label]; }

private:
    std::array<std::array<double, 2>, 2> m_counts{}; ///< by label, then by answer
};

/// The mean of the F1 of the positive and of the negative label.
double macroF1(std::span<const Outcome> outcomes);
/// The chance that a positive scores above a negative, ties counting half; 0.5 if a label is absent.
double areaUnderRoc(std::span<const Outcome> outcomes);
/// The mean precision at each positive, over `positives` of them, some of which may have no outcome. Any scores will
/// do, and equal ones share their middle rank.
double averagePrecision(std::span<const Outcome> outcomes, double positives);
/// The expected calibration error: the mean gap between confidence and share of positives, in ten equal bins.
double calibrationError(std::span<const Outcome> outcomes);

/// What saying yes from a score upwards gives.
struct PrecisionRecall {
    double threshold;
    double precision;
    double recall;
};
/// By falling threshold, in steps of recall of at least 1/200. Empty without positives.
std::vector<PrecisionRecall> precisionRecallCurve(std::span<const Outcome> outcomes);

struct CalibrationBin {
    double confidence = 0; ///< the mean
    double positives = 0;  ///< their share
    double weight = 0;
};
/// Those of the ten bins that are not empty, ascending.
std::vector<CalibrationBin> calibrationCurve(std::span<const Outcome> outcomes);

} // namespace axiomat
