#pragma once

#include "learners/text/taggedwords.h"

namespace axiomat {

/// A noun with the modifiers before it.
struct NounPhrase {
    TextSpan span;            ///< without determiners
    TextSpan head;            ///< its last word
    std::uint64_t lemmas = 0; ///< a hash, the same in either number and any case
    bool isName = false;      ///< of an individual, as its capitals suggest
    bool isPlural = false;
    int firstWord = 0; ///< with determiners
    int endWord = 0;
};

/// Noun phrases that commas and a conjunction join, or one that stands alone.
struct PhraseList {
    enum class Kind {
        Open,        ///< no conjunction closes it
        Enumeration, ///< "A, B and C", "A or B", "A, B and other …"
        Alternatives ///< "either A or B", "neither A nor B"
    };

    std::span<const NounPhrase> phrases;
    Kind kind = Kind::Open;
};

/// An English sentence as words, noun phrases and lists of them. It points into the sentence's text.
class PhrasedSentence {
public:
    explicit PhrasedSentence(std::vector<TaggedWord> words);
    PhrasedSentence(const PhrasedSentence&) = delete;
    PhrasedSentence& operator=(const PhrasedSentence&) = delete;

    /// Beyond either end there are empty marks.
    const TaggedWord& word(int position) const;
    /// The position after the phrase, and after a remark in brackets that follows it.
    int after(const NounPhrase& phrase) const;
    const std::vector<NounPhrase>& phrases() const { return m_phrases; }
    /// In order. Each phrase is in one, unless a list passes over it in brackets.
    const std::vector<PhraseList>& lists() const { return m_lists; }

private:
    int readPhrase(int first);
    void readLists();

    std::vector<TaggedWord> m_words;
    std::vector<NounPhrase> m_phrases;
    std::vector<NounPhrase> m_listed; ///< what the lists point into
    std::vector<PhraseList> m_lists;
};

} // namespace axiomat
