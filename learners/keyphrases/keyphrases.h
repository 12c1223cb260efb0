#pragma once

#include "learners/corpus/corpus.h"

namespace axiomat {

struct KeyPhrase {
    QString text;
    double score = 0;          ///< 0 to 1
    std::size_t documents = 0; ///< how many of the corpus have it
    Passage sample;            ///< only in the list for a whole corpus
};

struct KeyPhraseOptions {
    std::size_t limit = 0; ///< 0 for none
    QString model;         ///< a model file; empty for the one that ships
};

// Both lists are best first, and throw Error or Cancelled.

/// For each document, its phrases by the chance that an indexer would choose them.
std::vector<std::vector<KeyPhrase>> keyPhrasesByDocument(const Corpus& corpus, const KeyPhraseOptions& options,
                                                         const Progress& progress = {});

/// One list, by the root of the summed squares of a phrase's scores in the documents, as a share of the best phrase's.
/// Being key to a few documents so counts for more than being mentioned in many.
std::vector<KeyPhrase> keyPhrasesOfCorpus(const Corpus& corpus, const KeyPhraseOptions& options,
                                          const Progress& progress = {});

} // namespace axiomat
