#pragma once

#include "learners/text/segments.h"

#include <span>

namespace axiomat {

/// A word or punctuation mark of an English sentence, with its likely part of speech. It points into the sentence.
struct TaggedWord {
    enum class Part : std::uint8_t { Noun, Name, Adjective, Participle, Verb, Adverb, Determiner, Function, Mark };

    std::string_view text; ///< a hyphenated compound is one word
    TextSpan span;
    std::uint64_t lemma = 0; ///< a hash, the same for all inflections and in any case
    Part part = Part::Mark;
    bool isPlural = false;
    bool isContent = false; ///< no stop word, number or mark
    bool isPreposition = false;
    bool mayBeNoun = false;
    bool mayBeVerb = false;

    /// In any case; `word` is lower-case ASCII.
    bool is(std::string_view word) const;
    bool isAny(std::initializer_list<std::string_view> words) const;
    bool isNominal() const { return part == Part::Noun || part == Part::Name; }
};

/// Tags by how often WordNet has each word in each part of speech, and by its neighbours. Quotation marks are left
/// out. `terms` are places in the sentence, in order; one of several words counts as nouns throughout, so that "head
/// of state" stays one phrase. Any threads may call it at once. Throws Error if WordNet is missing.
std::vector<TaggedWord> taggedWordsIn(std::string_view sentence, std::span<const TextSpan> terms = {});

} // namespace axiomat
