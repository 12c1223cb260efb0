#pragma once

#include "model/owl/expression.h"
#include "model/reasoning/calculus/containers.h"

namespace axiomat::calculus {

using ConceptId = std::uint32_t;
/// Even for a property, odd for its inverse.
using RoleId = std::uint32_t;

constexpr RoleId inverseOf(RoleId role)
{
    return role ^ 1U;
}

/// `first` followed by `second` implies `result`.
struct Chain {
    RoleId first;
    RoleId second;
    RoleId result;
};

/// What holds of a role once the hierarchy is closed.
struct Role {
    std::vector<RoleId> toldSupers;
    std::vector<ConceptId> toldDomains;
    bool isFunctional = false;
    bool isAskedFor = false; ///< a rule fires on its links

    IdSet<RoleId> supers;           ///< with the role itself
    std::vector<ConceptId> domains; ///< sorted; the ranges of a role are the domains of its inverse
    std::vector<RoleId> functionalSupers;
    std::vector<Chain> chains; ///< those that it may start, and that can lead to a conclusion
    bool continuesChain = false;
};

/// Object and data properties with their hierarchy, which is closed under inverses.
class Roles {
public:
    /// Of a property or an ObjectInverseOf.
    RoleId idOf(const Expression& property);
    const Role& operator[](RoleId role) const { return m_roles[role]; }
    bool isBelow(RoleId lower, RoleId upper) const { return lower == upper || m_roles[lower].supers.contains(upper); }

    bool hasFunctional() const { return m_hasFunctional; }

    void addInclusion(RoleId lower, RoleId upper);
    void addChain(const std::vector<RoleId>& steps, RoleId result);
    void addDomain(RoleId role, ConceptId domain);
    void addFunctional(RoleId role);
    void askFor(RoleId role);

    /// Derives the second half of every Role. Call once, after all that was told.
    void close();
    /// Whether something was told after close() that links made so far would have had to follow.
    bool isOutdated() const { return m_isOutdated; }
    /// Whether a chain's result has a range that its last step lacks, which OWL 2 EL forbids.
    bool hasUnsupportedRanges() const;

private:
    RoleId newRole();
    Role& tell(RoleId role);
    void closeHierarchy(RoleId role);
    void activateChains();

    Numbering<TermId> m_ids;
    SharedVector<Role> m_roles;
    std::vector<Chain> m_chains; ///< each followed by its inverse
    bool m_hasFunctional = false;
    bool m_isClosed = false;
    bool m_isOutdated = false;
};

} // namespace axiomat::calculus
