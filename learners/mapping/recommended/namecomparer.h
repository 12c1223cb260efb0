#pragma once

#include "learners/mapping/recommended/lexicon.h"

namespace axiomat::matching {

struct IndexPair {
    Index source;
    Index target;
    auto operator<=>(const IndexPair&) const = default;
};

/// How alike the most similar two names of two entities are, from 0 to 1.
struct NameLikeness {
    float plain = 0;
    /// Forgiving the extra words that the other's place implies, as "heart" in "heart right atrium".
    float inContext = 0;
    const Name* source = nullptr;
    const Name* target = nullptr;
};

/// Pairs off the words of two names, the most alike first, and weighs them by their rarity. Any threads may use it.
class NameComparer {
public:
    NameComparer(const Entities& source, const Entities& target, const Lexicon& lexicon);

    NameLikeness compare(IndexPair pair) const;

private:
    /// How well each word of a name is matched.
    using Credits = std::array<float, 16>;
    struct WordSet {
        explicit WordSet(Words members);

        Words words; ///< sorted
        WordSieve sieve;
    };
    struct Half {
        std::span<const WordId> words;
        const WordSet& context;
        Credits credits{};
    };
    static std::vector<WordSet> contextsOf(const Entities& entities);
    void pairWords(Half& left, Half& right, float least) const;
    void pairWithSeveral(Half& single, Half& several) const;
    NameLikeness compare(Half left, Half right) const;
    bool implies(const WordSet& context, WordId word) const;

    const Entities& m_source;
    const Entities& m_target;
    const Lexicon& m_lexicon;
    /// The words of the near ancestors, domains and ranges.
    std::vector<WordSet> m_sourceContexts;
    std::vector<WordSet> m_targetContexts;
    std::vector<WordSet> m_closeWords; ///< by word: itself, and those as good as the same
};

} // namespace axiomat::matching
