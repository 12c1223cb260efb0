#pragma once

#include "learners/relations/meetings.h"
#include "learners/relations/model.h"
#include "model/review/proposal.h"

namespace axiomat::relations {

/// The model's reasons, strongest first. They sum to the log-odds of its confidence.
QList<Evidence> explainFeatures(const Model& model, const std::vector<double>& features);

/// The paper's one reason. `logOdds` is that of the proposal's confidence.
Evidence explainRule(const AssociationRule& rule, RuleMeasure measure, double logOdds, const MentionIndex& index,
                     const Names& names);

/// The rule's confidence is the higher of its two directions.
QList<Measure> measuresOf(const Contingency& table);

/// For each pair up to five passages, the plainest first. Each document is read once.
std::vector<QList<Passage>> passagesOf(std::span<const MetPair> pairs, const Corpus& corpus, const Progress& progress);

} // namespace axiomat::relations
