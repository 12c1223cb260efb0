#pragma once

#include "learners/lexicon/wordnet.h"
#include "learners/taxonomy/recommended/features.h"
#include "learners/taxonomy/recommended/termnames.h"
#include "learners/text/bags.h"

namespace axiomat::isa {

/// What WordNet makes of the terms. A word's senses are weighed by how much they have in common with those of the
/// other terms, so "jam" is a food among foods. Once made, any threads may read it.
class Meanings {
public:
    struct Reading {
        WordNet::Sense sense;
        float weight; ///< a term's sum to 1
    };
    struct Meaning {
        std::vector<Reading> readings;
        bool isWhole = false; ///< else they are those of the name's head
    };

    /// Without `usesHypernyms` the senses are weighed by their frequency alone.
    Meanings(const TermNames& names, bool usesHypernyms, const Progress& progress);

    const WordNet& wordNet() const { return m_wordNet; }
    const Meaning& of(TermIndex term) const { return m_meanings[term]; }
    /// The stems of the single words that WordNet has not far above a word of a name.
    const std::vector<Stem>& widerThan(WordId word) const;
    /// From 0 to 1, by the hypernyms that they share and how specific those are.
    float similarity(IsAEdge edge) const { return cosine(m_kinds[edge.child], m_kinds[edge.parent]); }

    void noteHypernyms(Findings& findings) const;

private:
    /// A sense and all above it, each with the steps up to it.
    using Ladder = std::vector<std::pair<WordNet::Sense, int>>;
    const Ladder& ladderOf(WordNet::Sense sense);
    std::vector<WordNet::Sense> sensesOf(std::span<const WordId> phrase) const;
    Meaning lookUp(const TermName& name) const;
    void weighByCompany();
    void findWiderWords();

    const TermNames& m_names;
    WordNet m_wordNet;
    std::vector<Meaning> m_meanings;
    std::unordered_map<WordNet::Sense, Ladder> m_ladders;
    std::unordered_map<WordId, std::vector<Stem>> m_wider;
    std::vector<Bag> m_kinds;
};

} // namespace axiomat::isa
