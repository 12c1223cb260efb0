#pragma once

#include "learners/disjointness/examples.h"
#include "learners/disjointness/model.h"
#include "learners/ml/corrections.h"

namespace axiomat {

/// Some labelled pairs of one ontology.
struct Lesson {
    Labelling labelling = Labelling::Closed;
    std::vector<const LabelledPair*> pairs;
};

/// An ADTree with Weka's defaults on the paper's features, from the closed lessons.
PairClassifier fitPaper(std::span<const Lesson> lessons, const Progress& progress);
PairClassifier fitRecommended(std::span<const Lesson> lessons, const Progress& progress);

/// What answers on some pairs of an ontology add to a classifier for its other pairs.
Corrections correctionsFrom(const PairClassifier& classifier, std::span<const LabelledPair* const> answers,
                            const Progress& progress);
double confidenceOf(const LabelledPair& pair, const PairClassifier& classifier, const Corrections& corrections = {});

} // namespace axiomat
