#pragma once

#include "model/reasoning/taxonomy.h"

namespace axiomat {

/// What a reasoner concludes about named classes, for looking up. Immutable; lists are sorted by id.
class InferredHierarchy {
public:
    /// `edges` are as Reasoner::hierarchy() has them.
    InferredHierarchy(const std::vector<Taxonomy::Edge>& edges, std::vector<TermId> unsatisfiable);

    /// The direct superclasses, without owl:Thing and equivalents. None for an unsatisfiable class.
    std::vector<TermId> parentsOf(TermId cls) const { return linked(cls, false); }
    std::vector<TermId> equivalentsOf(TermId cls) const { return linked(cls, true); }
    /// True also for owl:Nothing.
    bool isUnsatisfiable(TermId cls) const;

    bool operator==(const InferredHierarchy&) const = default;

private:
    using Link = std::pair<TermId, TermId>;

    std::vector<TermId> linked(TermId cls, bool bothWays) const;

    std::vector<Link> m_upward;
    std::vector<TermId> m_unsatisfiable;
};

using InferredHierarchyPtr = std::shared_ptr<const InferredHierarchy>;

} // namespace axiomat
