#pragma once

#include "learners/core/supervised.h"
#include "learners/evaluation/figures.h"
#include "learners/evaluation/labels.h"

namespace axiomat {

/// How a learner did on labelled pairs, each rated by a model that was trained without it.
struct Evaluation {
    struct Pair {
        QString ontology;
        QString first;
        QString second;
        Experiment::Row row;
        int fold = 0; ///< from 1; 0 if it was only trained on
        double confidence = 0;
    };
    struct RankedFeature {
        FeatureInfo feature;
        double gainRatio = 0;
        double measured = 0; ///< the share of pairs that have a value
    };

    QString learner;
    QString title; ///< the labels, the protocol and the options that are not the default
    Arguments arguments;
    QStringList pairColumns;
    std::vector<FeatureInfo> features;
    std::vector<Pair> pairs;
    std::vector<Figures> figures;       ///< the first are of all tested pairs
    std::vector<RankedFeature> ranking; ///< best first, over all labelled pairs
    QStringList inputs;                 ///< the files that were read
    std::vector<Diagnostic> diagnostics;
};

// The learner must have a scorer. Both functions throw Error or Cancelled.

/// Those of the protocol, then those of the learner's experiment.
std::vector<Parameter> evaluationParameters(const Learner& learner);
Evaluation evaluate(const Learner& learner, const LabelSource& source, const Arguments& given,
                    const Progress& progress);

/// A model of all the labelled pairs, with a report on 10 folds. `given` are arguments of the learner's experiment.
/// A folder with the default arguments goes to the learner's own Trainer, if it has one.
Training trainModel(const Learner& learner, const LabelSource& source, const Arguments& given, const QString& credit,
                    const Progress& progress);

} // namespace axiomat
