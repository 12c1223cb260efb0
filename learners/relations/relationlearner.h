#pragma once

#include "learners/core/learner.h"
#include "learners/core/supervised.h"

namespace axiomat {

/// Proposes pairs of classes that documents relate other than by “is a”, after Wong, Abidi and Jonsen 2011.
class RelationLearner : public Learner, private Trainer {
public:
    LearnerInfo describe() const override;
    RunResult run(const Reasoner& reasoner, const Arguments& arguments, const QSet<QString>& decided,
                  const RunContext& context) const override;
    const Trainer* trainer() const override { return this; }

private:
    QString examplesHelp() const override;
    Training train(const QString& folder, const QString& credit, const Progress& progress) const override;
};

} // namespace axiomat
