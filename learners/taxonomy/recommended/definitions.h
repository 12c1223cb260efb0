#pragma once

#include "learners/taxonomy/recommended/meanings.h"

namespace axiomat::isa {

/// The terms' definitions: their own, and WordNet's glosses. Once made, any threads may read it.
class Definitions {
public:
    /// Notes the terms that each definition mentions.
    Definitions(const TermSet& set, const TermNames& names, const Meanings& meanings, Findings& findings,
                const Progress& progress);

    bool has(TermIndex term) const { return m_isDefined[term]; }
    /// Of the words of the term's own definition and of its likely senses' glosses.
    const std::vector<Stem>& stemsOf(TermIndex term) const { return m_stems[term]; }
    /// From 0 to 1, by those words and the names' own.
    float similarity(IsAEdge edge) const { return cosine(m_bags[edge.child], m_bags[edge.parent]); }
    /// The child's weightiest definition that mentions the parent; empty if none does.
    QString quote(IsAEdge edge) const;

private:
    struct Text {
        std::string words;
        float weight;
    };
    std::vector<Text> textsOf(TermIndex term) const;
    std::vector<TermIndex> termsIn(std::string_view text, const FoldedText& folded) const;

    const TermSet& m_set;
    const TermNames& m_names;
    const Meanings& m_meanings;
    std::vector<char> m_isDefined;
    std::vector<std::vector<Stem>> m_stems;
    std::vector<Bag> m_bags;
};

} // namespace axiomat::isa
