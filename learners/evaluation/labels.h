#pragma once

#include "learners/core/experiment.h"
#include "learners/core/learner.h"
#include "model/annotation/gold.h"

namespace axiomat {

/// No experiment takes more labelled pairs.
constexpr std::size_t maxLabelledPairs = 200'000;

/// Where labelled pairs come from: the folder, or else the table, or else the annotations in the ontology.
struct LabelSource {
    QString folder; ///< with one folder an ontology, which holds ontology.ttl and pairs-closed.tsv
    QString table;  ///< of pairs in `ontology`
    Majority majority = Majority::Half;
    int minVotes = 1;
    OntologyPtr ontology;
    QString ontologyPath;

    /// A few words for people.
    QString title() const;
};

Parameter minVotesParameter();

struct Labels {
    std::vector<LabelledSet> sets;
    QStringList files;                   ///< those that hold the pairs and their ontologies
    std::vector<Diagnostic> diagnostics; ///< what was passed over
};

/// The learner must have a scorer. Throws Error, also for too few pairs of either label, or Cancelled.
Labels readLabels(const Learner& learner, const LabelSource& source, const Progress& progress);

} // namespace axiomat
