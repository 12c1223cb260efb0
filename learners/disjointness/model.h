#pragma once

#include "learners/ml/adtree.h"
#include "learners/ml/calibration.h"

namespace axiomat {

/// Turns the features of a pair that the ontology leaves open into a confidence.
struct PairClassifier {
    AdTree tree;
    Sigmoid sigmoid{2, 0};   ///< uncalibrated, a boosted score is half the log-odds
    bool calibrated = false; ///< whether the confidence proved a probability on held-out ontologies

    double confidence(std::span<const double> features) const { return sigmoid.probability(tree.score(features)); }
};

/// What a model file holds: a classifier for each method.
struct DisjointnessModel {
    PairClassifier recommended;
    PairClassifier paper;
    QString credit;
};

QByteArray modelFileText(const DisjointnessModel& model);
/// An empty path gives the built-in model. Throws Error.
DisjointnessModel readDisjointnessModel(const QString& path);

} // namespace axiomat
