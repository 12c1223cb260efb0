#pragma once

// The four searches. Each gives its finds in an order that follows from the IRIs.

#include "learners/concepts/foundconcept.h"
#include "learners/concepts/recommended/traits.h"

namespace axiomat::discovery {

struct Find {
    FoundConcept found;
    double bits = 0;      ///< how much it explains
    double plainness = 1; ///< from 0 to 1; its rank follows the product
    QString text;         ///< its condition, for the reason of a near-duplicate
};

/// The individuals by class, and their traits.
struct Census {
    Census(const Traits& of, std::size_t least, const Progress& progress);

    QString labelOf(std::uint32_t cls) const;

    const Traits& traits;
    const InstanceData& data;
    std::size_t leastMembers;
    std::vector<std::vector<Individual>> membersOf; ///< by class
    std::vector<TraitCounts> countsOf;              ///< by class
    TraitCounts everyone;
};

/// The members of a class that have one trait.
std::vector<Find> findSpecialisations(const Census& census, const Progress& progress);
/// A trait that all members of several classes have.
std::vector<Find> findGeneralisations(const Census& census, const Progress& progress);
/// Clusters of the individuals that have no class.
std::vector<Find> findGroups(const Census& census, unsigned seed, const Progress& progress);
/// A class whose members each point to fields of their own.
std::vector<Find> findComposites(const Census& census, const Progress& progress);

/// "40%".
QString percentOf(double part, double whole);

} // namespace axiomat::discovery
