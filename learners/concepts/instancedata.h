#pragma once

#include "model/owl/ontology.h"

#include <span>

namespace axiomat {

/// A position in InstanceData::individuals.
using Individual = std::uint32_t;

/// A list for each individual, all in one block.
template <typename Item>
struct PerIndividual {
    std::vector<Item> items;
    std::vector<std::size_t> starts{0}; ///< of each list, and then the end of the last

    std::span<const Item> operator[](Individual individual) const
    {
        return std::span(items).subspan(starts[individual], starts[individual + 1] - starts[individual]);
    }
};

/// What is asserted about the individuals of an ontology and of some ABoxes, with the same ones merged. Immutable, so
/// any threads may read it. Every list is sorted and has no repeats, and all numbering follows the IRIs.
struct InstanceData {
    struct Link {
        std::uint32_t property; ///< in `objectProperties`
        Individual other;
        auto operator<=>(const Link&) const = default;
    };
    struct Value {
        std::uint32_t property; ///< in `dataProperties`
        TermId literal;
    };

    OntologyPtr ontology; ///< with the ABoxes' triples; every TermId here is one of its terms
    std::vector<TermId> individuals;
    std::vector<TermId> classes; ///< those in use that have members, without owl:Thing
    std::vector<TermId> objectProperties;
    std::vector<TermId> dataProperties;

    PerIndividual<std::uint32_t> directTypes; ///< the most specific of `types`
    PerIndividual<std::uint32_t> types;       ///< in `classes`: asserted, by a definition, or above one of those
    PerIndividual<Link> outgoing;
    PerIndividual<Link> incoming;
    PerIndividual<Value> values;
    PerIndividual<std::uint32_t> documents; ///< the ABoxes that speak of it; none without any
    std::uint32_t documentCount = 0;

    Individual size() const { return static_cast<Individual>(individuals.size()); }
};

} // namespace axiomat
