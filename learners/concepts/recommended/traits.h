#pragma once

#include "learners/concepts/instancedata.h"
#include "model/base/progress.h"

namespace axiomat::discovery {

/// A condition that an individual may meet, and that OWL can state.
struct Trait {
    enum class Kind : std::uint8_t {
        Link,        ///< `property` leads to something
        LinkToClass, ///< … to a member of the class `detail`
        Path,        ///< … to something from which the property `detail` leads on, in the same direction
        LinkTo,      ///< … to the individual `detail`
        HasValue,    ///< the data property has any value
        Value,       ///< … the literal `detail`
        AtLeast,     ///< … a number from the literal `detail` up
        Below,       ///< … a number below it
    };
    Kind kind;
    bool isIncoming;
    std::uint32_t property;
    std::uint32_t detail = 0;

    bool operator==(const Trait&) const = default;
};

/// A position in Traits::all().
using TraitId = std::uint32_t;

/// The traits that enough individuals have, in an order that follows from the IRIs. Any threads may read it.
class Traits {
public:
    Traits(const InstanceData& data, std::size_t leastSupport, const Progress& progress);

    const InstanceData& data() const { return m_data; }
    const std::vector<Trait>& all() const { return m_all; }
    /// Sorted, like holdersOf().
    std::span<const TraitId> of(Individual individual) const { return m_of[individual]; }
    const std::vector<Individual>& holdersOf(TraitId trait) const { return m_holders[trait]; }

    Expression expressionOf(TraitId trait) const;
    /// In Manchester syntax.
    QString textOf(TraitId trait) const;
    /// From 0 to 1. Of two traits that explain as much, people name the plainer.
    double plainnessOf(TraitId trait) const;

private:
    const InstanceData& m_data;
    std::vector<Trait> m_all;
    PerIndividual<TraitId> m_of;
    std::vector<std::vector<Individual>> m_holders;
};

/// How many of some individuals have each trait.
struct TraitCounts {
    /// Of a large set it counts an even sample, and scales the counts up.
    TraitCounts(const Traits& traits, std::span<const Individual> individuals, bool isExact = false);

    double of(TraitId trait) const;

    double size;
    std::vector<std::pair<TraitId, double>> counts; ///< sorted, without zeros
};

/// The bits that are saved in describing the members' traits by knowing that they are members, rather than any of the
/// population. A property counts once, by its most telling trait.
double bitsExplained(const Traits& traits, const TraitCounts& members, const TraitCounts& population);

} // namespace axiomat::discovery
