#pragma once

#include "learners/corpus/corpus.h"
#include "learners/ml/wordspace.h"
#include "learners/taxonomy/recommended/termnames.h"

#include <map>

namespace axiomat::isa {

/// A sentence of the corpus, and two places in it.
struct Citation {
    std::size_t document;
    TextSpan sentence;
    std::vector<TextSpan> highlights;
};

/// How often the documents say that one unit is a kind of another.
struct Claim {
    int patterns = 0;
    bool opensDocument = false;      ///< the first sentence of a document on the one mentions the other
    std::vector<Citation> citations; ///< the first few, an opening sentence ahead
};

/// What one pass over the documents finds out about the units.
struct TextScan {
    std::vector<std::int64_t> mentions;
    std::vector<Contexts> contexts; ///< of a sample of each unit's mentions
    std::vector<std::int64_t> contextTotals;
    std::map<std::pair<Unit, Unit>, Claim> claims;
};

/// The result does not depend on the number of threads, and its size not on that of the corpus.
TextScan scanTexts(const TermNames& names, const Corpus& corpus, const Progress& progress);

} // namespace axiomat::isa
