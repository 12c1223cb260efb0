#pragma once

#include "learners/ml/adtree.h"

namespace axiomat {

/// Log-odds as a weighted sum of how far each feature is from its mean.
struct LogisticModel {
    double prior = 0; ///< the log-odds when all features are at their means
    std::vector<double> means;
    std::vector<double> weights;

    /// With `prior` they sum to the log-odds.
    std::vector<double> contributions(std::span<const double> features) const;
    double probability(std::span<const double> features) const;
};

/// Logistic regression in which no weight is negative. `ridge` is the penalty on the squared weights of the
/// standardised features, against the mean loss. There must be an example, and no missing value.
LogisticModel fitRisingLogistic(std::span<const Example> examples, double ridge, const Progress& progress = {});

} // namespace axiomat
