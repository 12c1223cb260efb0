#pragma once

#include "learners/concepts/instancedata.h"

namespace axiomat {

// The world is closed here: what is not asserted is false, and different individuals are different. Each function
// takes time linear in the assertions for each part of the expression, whose terms are those of the data's ontology.

/// The individuals that meet a class expression, sorted.
std::vector<Individual> membersOf(const InstanceData& data, const Expression& definition);

/// The operands of an intersection, however nested; of anything else, itself.
std::vector<Expression> conditionsOf(const Expression& definition);

struct NearMiss {
    Individual individual;
    std::size_t condition; ///< the one that it fails, in conditionsOf()
    bool operator==(const NearMiss&) const = default;
};

/// The individuals that fail just one of several conditions, sorted. To meet none is no near miss.
std::vector<NearMiss> nearMissesOf(const InstanceData& data, const Expression& definition);

struct Distinction {
    Expression trait; ///< a class, `p some Thing`, `inverse p some Thing`, `p some Literal` or `p value v`
    double memberShare = 0;
    double otherShare = 0; ///< 0 if there are no others
};

/// The traits whose share among the members differs most from that among the other individuals, most first.
std::vector<Distinction> distinctionsOf(const InstanceData& data, std::span<const Individual> members,
                                        std::size_t limit);

/// The same for many sets of members: the traits are listed once. The data must outlive it.
class TraitCensus {
public:
    explicit TraitCensus(const InstanceData& data);

    std::vector<Distinction> distinctionsOf(std::span<const Individual> members, std::size_t limit) const;

private:
    struct Tables;
    const InstanceData& m_data;
    std::shared_ptr<const Tables> m_tables;
};

} // namespace axiomat
