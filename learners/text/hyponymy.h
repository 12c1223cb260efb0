#pragma once

#include "learners/text/nounphrases.h"

namespace axiomat {

/// The patterns of Hearst 1992, and the copula.
enum class HearstPattern {
    SuchAs,     ///< "pets such as cats", "pets like cats", "pets, for example cats"
    SuchXAs,    ///< "such pets as cats"
    AndOther,   ///< "cats and other pets", "cats or other pets"
    Including,  ///< "pets, including cats"
    Especially, ///< "pets, especially cats"
    IsA         ///< "a cat is a pet", "a cat is a kind of pet", "cats are pets"
};

/// A sentence's claim that one thing is a kind or, if the hyponym is a name, an instance of another.
struct Hyponymy {
    NounPhrase hyponym;
    NounPhrase hypernym;
    HearstPattern pattern;
};

/// In the order of the hyponyms.
std::vector<Hyponymy> hyponymiesIn(const PhrasedSentence& sentence);
/// The same from an English sentence's text; one without a pattern's words is not even tagged. Any threads may call it
/// at once. Throws Error if WordNet is missing.
std::vector<Hyponymy> hyponymiesIn(std::string_view sentence);

} // namespace axiomat
