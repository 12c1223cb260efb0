#pragma once

#include "learners/ml/adtree.h"
#include "learners/ml/calibration.h"

namespace axiomat::relations {

/// Turns the features of a pair into a confidence.
struct Model {
    AdTree tree;
    Sigmoid sigmoid{2, 0}; ///< a boosted score is half the log-odds

    double confidence(std::span<const double> features) const { return sigmoid.probability(tree.score(features)); }
};

QByteArray modelFileText(const Model& model, const QString& credit);
/// An empty path gives the built-in model. Throws Error.
Model readModel(const QString& path);

} // namespace axiomat::relations
