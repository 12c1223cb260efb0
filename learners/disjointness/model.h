#pragma once

#include "learners/ml/adtree.h"
#include "learners/ml/stepmodel.h"

#include <variant>

namespace axiomat {

/// Turns the features of a pair that the ontology leaves open into log-odds.
struct PairClassifier {
    std::variant<StepModel, AdTree> model;
    bool calibrated = false; ///< whether the confidence proved a probability on held-out ontologies

    double prior() const;
    /// One for each feature. With prior() they sum to the log-odds.
    std::vector<double> votes(std::span<const double> values) const;
    double logOdds(std::span<const double> votes) const;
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
