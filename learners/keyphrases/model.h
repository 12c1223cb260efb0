#pragma once

#include "learners/keyphrases/features.h"
#include "learners/ml/boostedtrees.h"

namespace axiomat {

QByteArray phraseModelText(const BoostedTrees& trees, const QString& credit);
/// An empty path gives the model that ships. Throws Error.
BoostedTrees readPhraseModel(const QString& path);

struct RankedPhrase {
    const MeasuredPhrase* phrase;
    double score; ///< the chance that it is a key phrase, lowered if it overlaps a better one
};

/// The best `limit` phrases of one document, best first. No two have the same stems.
std::vector<RankedPhrase> rankPhrases(const std::vector<MeasuredPhrase>& phrases, const BoostedTrees& trees,
                                      std::size_t limit);

} // namespace axiomat
