#pragma once

#include "learners/taxonomy/recommended/clues.h"

namespace axiomat::isa {

/// For each term, the parents that it is known or believed to have.
using Beliefs = std::vector<std::vector<ParentCandidate>>;

/// What the other terms' parents suggest for a term. Its own never count. Any threads may read it.
class Company {
public:
    Company(const Clues& clues, Beliefs beliefs);

    /// The parents of the terms that are like the child.
    std::vector<TermIndex> candidatesFor(TermIndex child) const;
    /// Adds its features to what Clues measured.
    void measure(IsAEdge edge, Values& values) const;

private:
    struct Family {
        float size = 0;
        float certainSize = 0; ///< by the squares of the beliefs
        Embedding sum{};
    };
    struct Namesakes {
        float count = 0;
        std::map<TermIndex, float> byParent;
        std::vector<TermIndex> favourites;
    };
    float beliefIn(IsAEdge edge) const;
    std::span<const TermIndex> nearestTo(TermIndex child) const;
    /// The stems of its words, and its head word as such.
    std::vector<Stem> marksOf(TermIndex term) const;

    const Clues& m_clues;
    Beliefs m_beliefs;
    std::unordered_map<TermIndex, Family> m_families; ///< by parent
    std::vector<std::vector<const Namesakes*>> m_namesakesOf;
    std::unordered_map<Stem, Namesakes> m_namesakes;
};

} // namespace axiomat::isa
