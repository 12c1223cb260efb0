#pragma once

#include "learners/mapping/method.h"
#include "learners/mapping/recommended/alignment.h"
#include "learners/mapping/recommended/mediator.h"

namespace axiomat::matching {

struct Candidate {
    IndexPair pair;
    NameLikeness names;
};

/// Two ontologies side by side: the pairs worth rating, and the anchors, which are the matches that names, the
/// background or earlier decisions leave no doubt about. Once made, any threads may read it.
class Comparison {
public:
    /// The task must outlive it. `without` names the families that are switched off.
    Comparison(const MappingTask& task, const QStringList& without, const Progress& progress);
    Q_DISABLE_COPY_MOVE(Comparison)

    const MappingTask& task() const { return m_task; }
    const Entities& source() const { return *m_sides[0]; }
    const Entities& target() const { return *m_sides[1]; }
    /// Both are null without a background.
    const Entities* background() const { return m_sides[2].get(); }
    const Mediator* mediator() const { return m_mediator.get(); }
    const Lexicon& lexicon() const { return m_lexicon; }
    const NameComparer& comparer() const { return m_comparer; }

    /// Sorted by pair.
    const std::vector<Candidate>& candidates() const { return m_candidates; }
    /// The accepted equivalences, and the entities that both ontologies have.
    const Alignment& settled() const { return m_settled; }
    const Alignment& anchors() const { return m_anchors; }

    EntityPair termsOf(IndexPair pair) const { return {source()[pair.source].term, target()[pair.target].term}; }
    /// None if either is obsolete or built in.
    std::optional<IndexPair> indexesOf(EntityPair pair) const;
    bool isDecided(IndexPair pair) const { return std::ranges::binary_search(m_task.decided, termsOf(pair)); }

private:
    void settle();
    void addCandidates(std::vector<IndexPair> pairs, const Progress& progress);
    void findAnchors();
    std::vector<IndexPair> pairsAroundAnchors() const;

    const MappingTask& m_task;
    std::array<std::unique_ptr<Entities>, 3> m_sides;
    Lexicon m_lexicon;
    NameComparer m_comparer;
    std::unique_ptr<Mediator> m_mediator;
    std::vector<Candidate> m_candidates;
    Alignment m_settled;
    Alignment m_anchors;
};

} // namespace axiomat::matching
