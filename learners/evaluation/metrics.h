#pragma once

#include "learners/ml/calibration.h"

namespace axiomat {

// Scores are confidences from 0 to 1, and 0.5 or more means yes. Outcomes count by their weight.

/// The mean of the F1 of the positive and of the negative label.
double macroF1(std::span<const Outcome> outcomes);
/// The chance that a positive scores above a negative, ties counting half; 0.5 if a label is absent.
double areaUnderRoc(std::span<const Outcome> outcomes);
/// The mean precision at each positive, over `positives` of them, some of which may have no outcome. Any scores will
/// do, and equal ones share their middle rank.
double averagePrecision(std::span<const Outcome> outcomes, double positives);
/// The expected calibration error: the mean gap between confidence and share of positives, in ten equal bins.
double calibrationError(std::span<const Outcome> outcomes);

} // namespace axiomat
