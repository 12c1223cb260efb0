#pragma once

#include "learners/corpus/corpus.h"
#include "learners/disjointness/classfacts.h"

namespace axiomat {

/// A sentence, and two phrases in it. The spans are in the document's text.
struct Quotation {
    std::size_t document = 0;
    TextSpan sentence;
    std::array<TextSpan, 2> phrases;
};

/// What one document says about the classes of an ontology.
struct DocumentFindings {
    using Node = Taxonomy::Node;
    using WordId = std::uint32_t;

    /// A match of a Hearst pattern.
    struct Claim {
        std::uint64_t hyponym = 0; ///< the same for all spellings of a phrase, and all names of a class
        bool isInstance = false;
        std::vector<Node> hyponymNodes;
        std::vector<Node> hypernymNodes; ///< none if the ontology lacks the hypernym
        Quotation quotation;             ///< the hyponym first
    };
    /// Two classes in one list.
    struct Listing {
        ClassPair pair; ///< the lower node first
        Quotation quotation;
    };
    struct WordCount {
        WordId word;
        std::uint32_t count;
    };
    /// A mention, with the words of its sentence as a range of `sentenceWords`.
    struct Context {
        Node node;
        std::uint32_t begin;
        std::uint32_t end;
    };

    std::vector<Claim> claims;
    std::vector<Listing> enumerated;
    std::vector<Listing> alternatives;
    std::vector<WordCount> words;
    std::vector<WordId> sentenceWords;
    std::vector<Context> contexts;
};

struct TextFindings {
    std::vector<DocumentFindings> documents;
    /// The hash of each word's lemma. Unlike the words' ids, it does not depend on the threads' timing.
    std::vector<std::uint64_t> lemmas;
};

/// One pass over the corpus, on all cores. Throws Error and Cancelled.
TextFindings findInTexts(const ClassFacts& facts, const Corpus& corpus, const Progress& progress);

} // namespace axiomat
