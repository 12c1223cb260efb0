#pragma once

#include "learners/mapping/method.h"
#include "learners/mapping/recommended/rating.h"

namespace axiomat::matching {

/// How near two classes are that need not be the same: by the letters of their own and their parents' names, by the
/// anchors above them, and by the chance that they are equivalent. Any threads may ask it.
class Nearness {
public:
    /// The first three must outlive it. The pairs that a run proposes keep their relation and confidence.
    Nearness(const Comparison& comparison, const Measurer& measurer, const ChoiceModel& model,
             std::span<const Match> proposed);

    /// Its cost follows the size of the other ontology.
    std::vector<RatedPair> nearest(Index cls, Side side, std::size_t count, bool onlyLeaves) const;

private:
    float closenessOfPlaces(IndexPair pair) const;

    const Comparison& m_comparison;
    const Measurer& m_measurer;
    const ChoiceModel& m_model;
    std::map<EntityPair, Match> m_proposed;
    std::vector<Bag> m_letters; ///< of the source's entities, and then of the target's
};

} // namespace axiomat::matching
