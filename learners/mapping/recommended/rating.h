#pragma once

#include "learners/mapping/recommended/measuring.h"
#include "learners/mapping/recommended/selection.h"
#include "learners/ml/choicemodel.h"

namespace axiomat::matching {

struct Model {
    ChoiceModel equivalence; ///< a choice between the pair and none
    bool calibrated = false; ///< whether the confidence proved a probability on held-out ontologies
    QString credit;
};

std::vector<double> presumedWeights();
QByteArray modelFileText(const Model& model);
/// An empty path gives the built-in model. Throws Error.
Model readModel(const QString& path);

double confidenceOf(const Values& values, const ChoiceModel& model);
/// The candidates that have any chance, best first.
std::vector<RatedPair> rateCandidates(const Comparison& comparison, const Measurer& measurer, const ChoiceModel& model,
                                      const Progress& progress);

} // namespace axiomat::matching
