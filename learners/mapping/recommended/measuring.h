#pragma once

#include "learners/mapping/recommended/comparison.h"
#include "learners/mapping/recommended/features.h"
#include "learners/text/bags.h"

#include <bitset>
#include <map>

namespace axiomat::matching {

/// Measures any pair of a comparison, which must outlive it. Once made, any threads may use it.
class Measurer {
public:
    Measurer(const Comparison& comparison, const QStringList& without);

    Values valuesOf(const Candidate& candidate) const;

private:
    /// What is known of one ontology's entities.
    struct Side {
        const Entities& entities;
        std::vector<Bag> definitions;
        std::vector<Bag> properties; ///< the words of a class's properties and of their other ends
        /// By the end of a name, how many classes have it and no ancestor that has it too.
        std::map<Words, int> topsEndingIn;
        std::vector<int> rivals; ///< how many unanchored entities have a name somewhat like its own

        bool isOnlyKindOf(Index cls, const Words& head) const;
        /// Whether a subclass that adds words to the parent's name has most of their properties.
        bool carries(Index child, Index parent) const;
    };
    void describe(Side& side) const;
    void countOpenPairs();
    std::pair<Words, Words> differenceOf(IndexPair pair) const;
    bool isOpen(const Candidate& candidate) const;

    void measureNames(const Candidate& candidate, Values& values) const;
    void measureNeighbours(IndexPair pair, Values& values) const;
    void measureUse(IndexPair pair, Values& values) const;
    void measureSources(IndexPair pair, Values& values) const;
    float likenessOfEnds(const std::vector<Index>& lefts, const std::vector<Index>& rights) const;
    float likenessOfClasses(IndexPair pair) const;

    const Comparison& m_comparison;
    std::bitset<FeatureCount> m_isOn;
    float m_overlap = 0; ///< below zero if few names occur in both ontologies
    Side m_source;
    Side m_target;
    std::map<std::pair<Words, Words>, std::vector<Index>> m_sourcesByDifference;
};

} // namespace axiomat::matching
