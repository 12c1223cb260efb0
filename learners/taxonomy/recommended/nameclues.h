#pragma once

#include "learners/taxonomy/recommended/definitions.h"

namespace axiomat::isa {

/// What the structure of two names says about an edge. Once made, any threads may read it.
class NameClues {
public:
    /// Notes the terms that each name ends in, is listed by or paraphrases. `definitions` may be null.
    NameClues(const TermSet& set, const TermNames& names, const Meanings& meanings, const Definitions* definitions,
              Findings& findings, const Progress& progress);

    /// Adds the features that any two names have.
    void measure(IsAEdge edge, Values& values) const;

private:
    /// The stems of a name, or of one thing that it lists.
    struct Part {
        TermIndex term;
        std::vector<Stem> stems;
    };
    void indexParts(std::span<const Stem> rootStems);
    void noteEndings(TermIndex child, Findings& findings) const;
    void noteParaphrases(TermIndex child, std::vector<Stem> wider, Findings& findings) const;

    const TermNames& m_names;
    std::vector<std::vector<Stem>> m_stems;
    std::vector<Bag> m_words;
    std::vector<Bag> m_letters;
    std::unordered_map<Stem, std::vector<Part>> m_partsByRarestStem;
};

} // namespace axiomat::isa
