#pragma once

#include "learners/disjointness/evidence/textfindings.h"

namespace axiomat {

/// The words around each class, weighted as in section 2.3 of Völker et al. 2007. For one thread.
class LexicalContexts {
public:
    /// The paper keeps all words. The heaviest hold most of a vector's length, and bound the cost of a pair.
    static constexpr std::size_t keptWords = 1000;

    LexicalContexts(const TextFindings& findings, Taxonomy::Node nodeCount, const Progress& progress);

    bool isMentioned(Taxonomy::Node node) const { return m_documentCounts[node] > 0; }
    /// Missing if no word of a class has weight, as when it occurs in only one document.
    double cosine(ClassPair pair);

    struct Weight {
        DocumentFindings::WordId word;
        float weight;
    };

private:
    std::vector<std::vector<Weight>> m_vectors; ///< of length 1, the heaviest word first
    std::vector<std::uint32_t> m_documentCounts;
    std::vector<float> m_spread; ///< by word; all 0 between calls
};

} // namespace axiomat
