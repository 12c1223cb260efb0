#pragma once

#include "learners/mapping/recommended/namecomparer.h"

namespace axiomat::matching {

/// Links entities of two ontologies through a third, in which both are found by a name or by a cross-reference.
class Mediator {
public:
    struct Bridge {
        Index through = 0;        ///< in the background
        float strength = 0;       ///< 0 for none; else up to 1, by the names' weights
        bool byReference = false; ///< the background refers to one of them, and has the other's label at least
    };

    Mediator(const Entities& source, const Entities& target, const Entities& background);

    Bridge bridgeOf(IndexPair pair) const;
    /// Whether the background knows both, which then speaks against them unless there is a bridge.
    bool knowsBoth(IndexPair pair) const
    {
        return !m_ofSource[pair.source].empty() && !m_ofTarget[pair.target].empty();
    }
    std::vector<Index> targetsOf(Index source) const;

private:
    /// Entities of the background, each with how surely it is the same; above 1 for a cross-reference.
    using Anchors = std::vector<std::pair<Index, float>>;
    std::vector<Anchors> m_ofSource;
    std::vector<Anchors> m_ofTarget;
    std::vector<std::vector<Index>> m_targetsOfBackground;
};

} // namespace axiomat::matching
