#pragma once

#include "learners/ml/itemsets.h"

namespace axiomat {

/// The sentences `first` … `end` - 1 as one transaction.
struct SentenceRun {
    std::size_t first = 0;
    std::size_t end = 0;
    Itemset concepts;
};

/// The three passes of Wong et al., section 3.3.1, over the concepts of each sentence of a document. Sentences without
/// a concept keep their neighbours apart, and are left out.
std::vector<SentenceRun> mergeSentences(std::span<const Itemset> sentences);

} // namespace axiomat
