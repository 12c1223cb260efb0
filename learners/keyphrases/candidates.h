#pragma once

#include "learners/corpus/corpus.h"
#include "learners/keyphrases/vocabulary.h"

namespace axiomat {

/// A word in its place in a document.
struct PlacedWord {
    const Word* word;
    TextSpan span;
    std::uint32_t sentence;
    char gapBefore; ///< the last mark of punctuation, a space if there is none, or '\n' at the start of a sentence
    bool inHeading;
};

/// A sequence of words that could be a noun phrase. Case, hyphens and plurals make no difference.
struct Candidate {
    PhraseKey key = 0;
    std::uint32_t length = 0;          ///< in words, where it first occurs
    std::vector<TextSpan> occurrences; ///< ranges of words, not of bytes
    std::size_t longerCount = 0;       ///< how often the commonest candidate that adds one word to it occurs
};

struct ParsedText {
    std::vector<PlacedWord> words;
    std::vector<Candidate> candidates; ///< in the order of their first occurrence
};

/// A text is parsed in parts of about a book's length, so that memory does not follow the size of one huge file.
std::size_t partCountOf(const CorpusText& text);
ParsedText parseCandidates(const CorpusText& text, std::size_t part, Vocabulary& vocabulary);

/// Whether a word may stand in a candidate: no function word, adverb or finite verb.
bool isContent(const Word& word);
/// The key that the word has as a candidate of its own.
PhraseKey keyOf(const Word& word);

} // namespace axiomat
