#pragma once

#include "learners/core/learner.h"

namespace axiomat {

/// Whether a proposed edge has the term at an end or among its other parents.
bool hasTerm(const Proposal& proposal, const QString& iri);

/// Gives a term its label wherever these have it. False if they have it nowhere.
bool relabelTerm(QList<UnplacedTerm>& unplaced, const ClassOrTerm& term);

/// Those of the runs that have the term, with its new label.
std::vector<RunResult> runsWithTermLabelled(const Ontology& ontology, const std::vector<RunResult>& runs,
                                            const ClassOrTerm& term);

} // namespace axiomat
