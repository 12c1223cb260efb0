#pragma once

#include "model/review/matchrelation.h"
#include "model/review/proposal.h"

#include <functional>
#include <span>

namespace axiomat {

/// Two classes or two properties. Each id is one of its own ontology's terms.
struct EntityPair {
    TermId source; ///< in the open ontology
    TermId target; ///< in the other
    auto operator<=>(const EntityPair&) const = default;
};

struct Match {
    EntityPair pair;
    MatchRelation relation = MatchRelation::Equivalent;
    double confidence = 0;
};

enum class Side : std::uint8_t { Source, Target };

/// What texts about the classes say. Any threads may ask it.
class ExemplarEvidence {
public:
    virtual ~ExemplarEvidence() = default;

    /// The share of the target class's exemplars that fall to the source class; none unless both have exemplars.
    virtual std::optional<double> probability(EntityPair pair) const = 0;
    /// The few source classes that get most of them.
    virtual std::vector<TermId> likeliestSources(TermId target) const = 0;
};

/// What is to be mapped.
struct MappingTask {
    OntologyPtr source;
    OntologyPtr target;
    OntologyPtr background;                            ///< may be null
    std::shared_ptr<const ExemplarEvidence> exemplars; ///< may be null
    std::vector<Match> accepted;                       ///< by earlier decisions, or stated in the open ontology
    std::vector<EntityPair> decided;                   ///< sorted; never to be proposed
};

/// Given matches that are best first, tells which to keep so that no class of either ontology becomes unsatisfiable.
using CoherenceFilter = std::function<std::vector<bool>(std::span<const Match>)>;

/// One way of mapping. Making it reads the evidence. The task must outlive it. Everything throws Error or Cancelled.
class MappingMethod {
public:
    virtual ~MappingMethod() = default;

    /// The matches worth a review, best first: nearly one to one in their equivalences, and all passed by the filter.
    virtual std::vector<Match> matches(const CoherenceFilter& filter, const Progress& progress) = 0;
    /// The classes of the other ontology that are nearest to one on this side, best first, however far they are.
    virtual std::vector<Match> nearest(TermId cls, Side side, std::size_t count, bool onlyLeaves) const = 0;
    /// Sets `calibrated`, `evidence`, `measures` and `passages` for a match that either gave.
    virtual void explain(const Match& match, Proposal& proposal) const = 0;
};

} // namespace axiomat
