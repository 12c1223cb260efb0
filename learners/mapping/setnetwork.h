#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace axiomat {

/// Sets that include or exclude each other, and which of them must be empty. Each set knows those above it that take
/// part in a disjointness, so an inclusion costs only what it adds below it, and nothing where there is no
/// disjointness.
class SetNetwork {
public:
    using Set = std::uint32_t;
    struct Inclusion {
        Set lower;
        Set upper;
    };
    static constexpr Set everything = 0;
    static constexpr Set nothing = 1;

    SetNetwork();

    // Describing; finish with settle().
    Set add();
    Set addUnion(std::vector<Set> members);
    void include(Set lower, Set upper);
    void makeDisjoint(std::span<const Set> sets);
    /// `dependent` is empty if `needed` is.
    void makeDepend(Set dependent, Set needed);
    void settle();

    /// Adds all the inclusions, or none if they would empty a further set.
    bool tryToInclude(std::span<const Inclusion> inclusions);

private:
    struct Entry {
        std::vector<Set> lower;
        std::vector<Set> marks;           ///< those at or above it that are in a list
        std::vector<std::uint32_t> lists; ///< of mutually disjoint sets, sorted
        std::vector<Set> members;         ///< if it is a union
        std::vector<Set> unions;
        std::vector<Set> dependents;
        bool isEmpty = false;
    };
    bool areDisjoint(Set left, Set right) const;
    bool hasMark(Set set, Set mark) const;
    /// Passes each `upper` down from its `lower`. With a trail, notes the sets that got a mark, and gives up at the
    /// first that would become empty.
    bool spread(std::vector<Inclusion> pending, std::vector<Set>* trail);

    std::vector<Entry> m_sets;
    std::uint32_t m_listCount = 0;
};

} // namespace axiomat
