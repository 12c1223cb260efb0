#pragma once

#include "learners/core/learner.h"
#include "learners/core/prerequisites.h"
#include "learners/core/supervised.h"

namespace axiomat {

/// Proposes pairs of classes that can have no common member, after Völker, Vrandečić, Sure and Hotho 2007.
class DisjointnessLearner : public Learner, public Prerequisites, private PairScorer, private Trainer {
public:
    LearnerInfo describe() const override;
    QString lack(const Ontology& ontology, const Arguments& given) const override;
    RunResult run(const Reasoner& reasoner, const Arguments& arguments, const QSet<QString>& decided,
                  const RunContext& context) const override;
    bool learnsFromReviewer(const Arguments& arguments) const override;
    std::vector<Proposal> reconsider(const Reasoner& reasoner, const Arguments& arguments,
                                     std::vector<Proposal> proposals, const RunContext& context) const override;
    const PairScorer* scorer() const override { return this; }
    const Trainer* trainer() const override { return this; }

private:
    QStringList pairColumns() const override;
    std::vector<Parameter> scoreParameters() const override;
    std::vector<double> score(const Ontology& ontology, const PairTable& pairs, const Arguments& arguments,
                              const Progress& progress) const override;
    std::vector<Parameter> experimentParameters() const override;
    std::unique_ptr<Experiment> experiment(std::span<const LabelledSet> sets, const Arguments& arguments,
                                           const Progress& progress) const override;

    QString examplesHelp() const override;
    Training train(const QString& folder, const QString& credit, const Progress& progress) const override;
};

} // namespace axiomat
