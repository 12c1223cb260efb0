#pragma once

#include <span>

namespace axiomat {

/// What a classifier said about an example, and the truth.
struct Outcome {
    double score = 0;
    bool positive = false;
    double weight = 1;
};

/// Platt's scaling: log-odds as a linear function of a score.
struct Sigmoid {
    double slope = 1;
    double offset = 0;

    double logOdds(double score) const { return slope * score + offset; }
    double probability(double score) const;
};

/// The likeliest sigmoid, drawn slightly towards `start`, so that few or separable outcomes give a finite one.
/// The scores must be of examples that the classifier was not trained on.
Sigmoid fitSigmoid(std::span<const Outcome> outcomes, const Sigmoid& start);

} // namespace axiomat
