#pragma once

#include "learners/taxonomy/recommended/nameclues.h"
#include "learners/taxonomy/recommended/textclues.h"

#include <bitset>

namespace axiomat::isa {

/// All that is known about the terms before any edge is believed. Once made, any threads may read it.
class Clues {
public:
    /// The terms must outlive it. The corpus may be null. `without` names the families that are switched off.
    Clues(const TermSet& set, CorpusPtr corpus, const QStringList& without, const Progress& progress);
    Q_DISABLE_COPY_MOVE(Clues)

    const TermSet& set() const { return m_set; }
    const TermNames& names() const { return m_names; }
    /// Null without a corpus.
    const TextClues* text() const { return m_text.get(); }
    /// Null if they are switched off.
    const Definitions* definitions() const { return m_definitions.get(); }
    bool isOn(Feature feature) const { return m_isOn[feature]; }

    /// The terms worth considering as the child's parent, sorted.
    std::vector<TermIndex> candidatesFor(TermIndex child) const;
    /// The features that rest on beliefs about other edges are zero.
    Values valuesOf(IsAEdge edge) const;

private:
    struct Standing {
        std::vector<TermIndex> above; ///< by name or by WordNet, sorted
        float kinds = 0;              ///< how many terms are directly below it in that way
        float definitions = 0;        ///< how many mention it
        bool hasHead = false;
    };
    void findStandings();
    bool skipsLevel(IsAEdge edge) const;
    void measureMeanings(IsAEdge edge, const Values& reversed, Values& values) const;
    void measureText(IsAEdge edge, const Values& reversed, Values& values) const;

    const TermSet& m_set;
    std::bitset<FeatureCount> m_isOn;
    TermNames m_names;
    Meanings m_meanings;
    Findings m_findings;
    std::unique_ptr<Definitions> m_definitions;
    std::unique_ptr<NameClues> m_nameClues;
    std::unique_ptr<TextClues> m_text;
    std::vector<Standing> m_standings;
    std::vector<TermIndex> m_hubs;
};

} // namespace axiomat::isa
