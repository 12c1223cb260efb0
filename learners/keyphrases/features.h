#pragma once

#include "learners/keyphrases/documentcounts.h"

namespace axiomat {

/// What an occurrence tells of how a phrase is spelled, from the least to the most.
enum class Casing : std::uint8_t {
    Forced, ///< it is in a heading, or first in its sentence
    Capitals,
    Small,
};

/// A candidate with all that ranking it needs.
struct MeasuredPhrase {
    PhraseKey key = 0;
    std::vector<PhraseKey> stems;
    std::size_t count = 0;
    std::vector<double> features;
    TextSpan span;              ///< the occurrence to show
    std::uint32_t sentence = 0; ///< that it is in
    Casing casing = Casing::Forced;
};

/// The names of MeasuredPhrase::features.
const QStringList& phraseFeatureNames();

/// The candidates of a document. Of a long one, only those that are frequent or early enough to stand a chance.
std::vector<MeasuredPhrase> measurePhrases(const CorpusText& text, const QString& title, const DocumentCounts& counts,
                                           Vocabulary& vocabulary, const Progress& progress);

} // namespace axiomat
