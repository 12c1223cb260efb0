#pragma once

#include "learners/taxonomy/recommended/features.h"
#include "learners/taxonomy/recommended/textscan.h"

namespace axiomat::isa {

/// What the documents say about an edge. Once made, any threads may read it.
class TextClues {
public:
    /// Notes the patterns and the opening sentences.
    TextClues(const TermNames& names, CorpusPtr corpus, Findings& findings, const Progress& progress);

    /// Of the name and its synonyms.
    std::int64_t mentionsOf(TermIndex term) const { return m_mentions[term]; }
    /// By term. One that the documents lack is placed by its words.
    const std::vector<Embedding>& points() const { return m_points; }
    bool isPlaced(TermIndex term) const { return dot(m_points[term], m_points[term]) > 0; }
    /// The terms that are used most like it, nearest first.
    const std::vector<TermIndex>& neighboursOf(TermIndex term) const { return m_neighbours[term]; }
    QList<Passage> passages(IsAEdge edge) const;

private:
    void noteClaims(TermIndex child, Findings& findings) const;
    Embedding pointOf(TermIndex term, const std::vector<Embedding>& ofUnits, float total) const;
    /// Calls `visit` with each parent and claim on the unit.
    template <typename Visit>
    void forEachClaimOn(Unit unit, const Visit& visit) const;

    const TermNames& m_names;
    CorpusPtr m_corpus;
    TextScan m_scan;
    std::vector<std::int64_t> m_mentions;
    std::vector<Embedding> m_points;
    std::vector<std::vector<TermIndex>> m_neighbours;
};

/// How many neighbours a term has at most.
constexpr std::size_t neighbourCount = 50;

} // namespace axiomat::isa
