#pragma once

// The runs in the queue of an ontology file are kept in the user's data folder, a run file each, so that they outlive
// the program. Any threads and processes may use them at once. All functions throw Error.

#include "learners/core/learner.h"

namespace axiomat {

/// Beyond these, the oldest go.
constexpr qsizetype maxKeptRuns = 30;

/// It replaces an earlier run of the same learner with the same options and inputs, the ontology aside.
void keepRun(const QString& ontologyPath, const RunResult& run);
void clearKeptRuns(const QString& ontologyPath);
/// Gives the second file the runs of the first, in place of its own.
void copyKeptRuns(const QString& fromPath, const QString& toPath);

struct KeptRuns {
    /// Oldest first, without the proposals that a later run repeats or that the ontology can no longer take.
    std::vector<RunResult> runs;
    QSet<QString> closed;           ///< the ids of their proposals that are decided, or ruled out by a rejection
    std::vector<Diagnostic> faults; ///< of the files that could not be read
};

/// It also deletes the runs whose proposals later runs all repeat. Throws Cancelled.
KeptRuns keptRunsOf(const QString& ontologyPath, const Ontology& ontology, const Progress& progress);

} // namespace axiomat
