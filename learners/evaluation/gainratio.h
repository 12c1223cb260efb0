#pragma once

#include "learners/ml/calibration.h"

namespace axiomat {

/// How much one feature tells of the label, from 0 to 1 (Quinlan 1993), as Weka's GainRatioAttributeEval has it: the
/// values are cut into intervals by Fayyad and Irani's MDL rule, and missing ones are spread over these by their size.
/// Each outcome's score is the feature's value, or NaN.
double gainRatio(std::span<const Outcome> values);

} // namespace axiomat
