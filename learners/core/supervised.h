#pragma once

#include "learners/core/experiment.h"
#include "learners/core/parameter.h"
#include "model/base/progress.h"
#include "model/owl/ontology.h"

namespace axiomat {

/// A learner's side that rates exactly the pairs it is given. Stateless.
class PairScorer {
public:
    virtual ~PairScorer() = default;

    /// The headings of a pair's two columns.
    virtual QStringList pairColumns() const = 0;
    virtual std::vector<Parameter> scoreParameters() const = 0;
    /// A confidence for each row; 0.5 or more means yes. `arguments` are resolved. Throws Error or Cancelled.
    virtual std::vector<double> score(const Ontology& ontology, const PairTable& pairs, const Arguments& arguments,
                                      const Progress& progress) const = 0;

    /// The options of an experiment: the method, the sources of evidence and the families that are switched off.
    virtual std::vector<Parameter> experimentParameters() const = 0;
    /// `arguments` are resolved. Throws Error or Cancelled.
    virtual std::unique_ptr<Experiment> experiment(std::span<const LabelledSet> sets, const Arguments& arguments,
                                                   const Progress& progress) const = 0;
    /// Whether Experiment::model() gives one. If not, only the learner's Trainer does.
    virtual bool makesModelOfPairs() const { return true; }
};

struct Training {
    QByteArray model;   ///< the text of a model file
    QString report;     ///< figures on held-out data, as a table for people
    QStringList inputs; ///< the files that were read
};

/// A learner's side that makes a model from labelled examples. Stateless.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// What the folder of examples must hold, for the user.
    virtual QString examplesHelp() const = 0;
    /// `credit` says whose the examples are, and is kept in the model. Throws Error or Cancelled.
    virtual Training train(const QString& folder, const QString& credit, const Progress& progress) const = 0;
};

} // namespace axiomat
