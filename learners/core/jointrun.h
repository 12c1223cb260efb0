#pragma once

// A joint run: every learner that has its inputs, on one snapshot and with no remote source.

#include "learners/core/learner.h"
#include "model/storage/ontologyfile.h"

#include <mutex>

namespace axiomat {

/// The inputs that the learners share, all optional, and the learners to skip.
LearnerInfo jointRunInfo();
Parameter skipParameter();

/// Those of a joint run's arguments that a learner takes, unless they are empty.
Arguments inputsFor(const LearnerInfo& learner, const Arguments& joint);

struct PlannedRun {
    const Learner* learner = nullptr;
    Arguments arguments;
    QString lack; ///< why it cannot run; empty if it can
    bool isSkipped = false;

    bool willRun() const { return !isSkipped && lack.isEmpty(); }
};

/// One for each learner, in their order. It reads no file. Throws Error for arguments that do not fit.
std::vector<PlannedRun> planJointRun(const Ontology& ontology, const Arguments& joint);

/// Runs the learners of one plan with one reasoner and one corpus, which the first to need them makes.
/// Several threads may use it at once, and each may be cancelled without the others.
class JointRun {
public:
    /// `earlier` is as in RunContext.
    JointRun(OntologyFile file, OntologyPtr snapshot, QStringList languages, ReasonerPtr earlier = {});

    /// `others` is as in RunContext. Throws Error or Cancelled.
    RunResult run(const PlannedRun& planned, const Progress& progress,
                  std::shared_ptr<const OtherOntologies> others = {});

private:
    OntologyFile m_file;
    OntologyPtr m_snapshot;
    QStringList m_languages;
    std::timed_mutex m_reasonerTurn;
    ReasonerPtr m_reasoner;
    std::timed_mutex m_corpusTurn;
    std::shared_ptr<const Corpus> m_corpus;
};

} // namespace axiomat
