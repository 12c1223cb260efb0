#pragma once

#include "learners/disjointness/ancestry.h"
#include "learners/disjointness/model.h"
#include "learners/ml/corrections.h"
#include "model/review/decision.h"

namespace axiomat {

struct DecidedPair {
    ClassPair pair;
    Verdict verdict;
};
/// The decisions on the disjointness of two classes that the ontology still has.
std::vector<DecidedPair> decidedPairs(const ClassFacts& facts);

struct AnsweredPair {
    ClassPair pair;
    bool disjoint = false;
};
/// What people said, once a pair and sorted: the accepted and rejected proposals, and for other pairs the majority of
/// their annotations.
std::vector<AnsweredPair> answersIn(const ClassFacts& facts);

/// What an answer on one pair teaches about others: something about each class and the branch that it is in, about
/// those branches against each other, about the family that they share, and how far to trust each feature's vote.
std::vector<Corrections::Trait> traitsOf(const Fork& fork, std::span<const double> votes);

/// What there is to learn from an answer on the pair with these feature values.
Corrections::Case caseOf(const PairClassifier& classifier, std::span<const double> values, const Fork& fork,
                         bool disjoint);
/// The classifier's confidence in that pair, after what the answers taught.
double correctedConfidence(const PairClassifier& classifier, const Corrections& corrections,
                           std::span<const double> values, const std::function<Fork()>& fork);

} // namespace axiomat
