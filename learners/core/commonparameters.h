#pragma once

#include "learners/core/parameter.h"

namespace axiomat {

/// No run makes more proposals.
constexpr qint64 maxProposals = 100'000;

/// The options that every learner has: limit, min-confidence, method and seed.
std::vector<Parameter> commonParameters(double defaultMinConfidence);
Parameter methodParameter();

// Their values in resolved arguments.

/// 0 for no limit.
qint64 limitOf(const Arguments& arguments);
double minConfidenceOf(const Arguments& arguments);
bool wantsPaperMethod(const Arguments& arguments);

} // namespace axiomat
