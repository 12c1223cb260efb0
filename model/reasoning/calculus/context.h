#pragma once

#include "model/reasoning/calculus/concepts.h"

namespace axiomat::calculus {

/// A role and the concept at the other end, in one word.
using Link = std::uint64_t;

constexpr Link makeLink(RoleId role, ConceptId end)
{
    return Link{role} << 32 | end;
}

constexpr RoleId roleOf(Link link)
{
    return static_cast<RoleId>(link >> 32);
}

constexpr ConceptId endOf(Link link)
{
    return static_cast<ConceptId>(link);
}

/// All that has been derived about one concept.
struct Context {
    IdSet<ConceptId> subsumers; ///< empty until the context is started
    IdSet<Link> successors;     ///< this ⊑ ∃role.end, by one restriction
    IdSet<Link> chainable;      ///< those that may continue a chain, with those that chains gave
    IdSet<Link> predecessors;   ///< end ⊑ ∃role.this
    std::vector<Concept::Source> sources;
    std::vector<ConceptId> restrictions; ///< the Some and Only subsumers that were not merely concluded to
    bool isInhabited = false;            ///< it has a member in every model
    bool isIndividual = false;           ///< it is below one
    bool hasOwnClash = false;            ///< it is below ⊥ other than through a link to an individual

    bool has(ConceptId id) const { return subsumers.contains(id); }
    bool isEmpty() const { return has(bottom); }
};

/// A conclusion on its way to a context.
struct Message {
    enum class Kind : std::uint8_t {
        Start,
        Subsumer,
        Composed,    ///< a subsumer that was built from its parts, and need not be taken apart
        SharedClash, ///< ⊥, from an individual that it has a link to
        Source,      ///< a rule that is new to a subsumer
        Successor,
        Chainable,
        Predecessor,
        Inhabited,
    };
    Kind kind;
    ConceptId context;
    ConceptId subject = top; ///< the subsumer, result or other end
    RoleId role = 0;
};

} // namespace axiomat::calculus
