#include "model/reasoning/calculus/roles.h"

#include "model/rdf/changeset.h"

namespace axiomat::calculus {

RoleId Roles::newRole()
{
    const auto role = static_cast<RoleId>(m_roles.size());
    m_roles.growTo(role + 2);
    return role;
}

RoleId Roles::idOf(const Expression& property)
{
    if (property.is(Construct::ObjectInverseOf))
        return inverseOf(idOf(property[0]));
    // An IRI that is both kinds of property, which OWL 2 DL forbids, counts as two.
    const TermId key = 2 * property.term + (property.is(Construct::DataProperty) ? 1 : 0);
    if (const RoleId* known = m_ids.find(key))
        return *known;
    const RoleId role = newRole();
    m_ids.add(key, role);
    return role;
}

Role& Roles::tell(RoleId role)
{
    m_isOutdated = m_isClosed;
    return m_roles.edit(role);
}

void Roles::addInclusion(RoleId lower, RoleId upper)
{
    tell(lower).toldSupers.push_back(upper);
    tell(inverseOf(lower)).toldSupers.push_back(inverseOf(upper));
}

void Roles::addChain(const std::vector<RoleId>& steps, RoleId result)
{
    if (steps.size() == 1)
        return addInclusion(steps.front(), result);
    m_isOutdated = m_isClosed;
    RoleId soFar = steps.front();
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const RoleId next = index + 1 == steps.size() ? result : newRole();
        m_chains.push_back({soFar, steps[index], next});
        m_chains.push_back({inverseOf(steps[index]), inverseOf(soFar), inverseOf(next)});
        soFar = next;
    }
}

void Roles::addDomain(RoleId role, ConceptId domain)
{
    tell(role).toldDomains.push_back(domain);
}

void Roles::addFunctional(RoleId role)
{
    tell(role).isFunctional = m_hasFunctional = true;
}

void Roles::askFor(RoleId role)
{
    if (m_roles[role].isAskedFor)
        return;
    m_roles.edit(role).isAskedFor = true;
    if (m_isClosed && std::ranges::any_of(m_chains, [&](const Chain& chain) { return isBelow(chain.result, role); }))
        m_isOutdated = true;
}

void Roles::close()
{
    for (RoleId role = 0; role < m_roles.size(); ++role)
        closeHierarchy(role);
    activateChains();
    m_ids.freeze();
    m_isClosed = true;
}

void Roles::closeHierarchy(RoleId role)
{
    Role& closed = m_roles.edit(role);
    for (std::vector<RoleId> pending{role}; !pending.empty();) {
        const RoleId upper = pending.back();
        pending.pop_back();
        if (!closed.supers.insert(upper))
            continue;
        const Role& told = m_roles[upper];
        pending.insert(pending.end(), told.toldSupers.begin(), told.toldSupers.end());
        closed.domains.insert(closed.domains.end(), told.toldDomains.begin(), told.toldDomains.end());
        if (told.isFunctional)
            closed.functionalSupers.push_back(upper);
    }
    sortUnique(closed.domains);
}

void Roles::activateChains()
{
    // Composing links is quadratic, so a chain runs only if a rule, a domain or another running chain uses its result.
    std::vector<bool> isUsed(m_roles.size());
    for (RoleId role = 0; role < m_roles.size(); ++role)
        isUsed[role] = m_roles[role].isAskedFor;
    std::vector<Chain> idle = m_chains;
    const auto activateIfUsed = [&](const Chain& chain) {
        bool leadsOn = !std::ranges::includes(m_roles[chain.first].domains, m_roles[chain.result].domains);
        m_roles[chain.result].supers.forEach([&](RoleId upper) { leadsOn = leadsOn || isUsed[upper]; });
        if (!leadsOn)
            return false;
        isUsed[chain.first] = isUsed[chain.second] = true;
        for (RoleId role = 0; role < m_roles.size(); ++role) {
            if (isBelow(role, chain.first))
                m_roles.edit(role).chains.push_back(chain);
            if (isBelow(role, chain.second))
                m_roles.edit(role).continuesChain = true;
        }
        return true;
    };
    while (std::erase_if(idle, activateIfUsed) > 0) {
    }
}

bool Roles::hasUnsupportedRanges() const
{
    for (std::size_t index = 0; index < m_chains.size(); index += 2) {
        const Chain& chain = m_chains[index];
        if (!std::ranges::includes(m_roles[inverseOf(chain.second)].domains, m_roles[inverseOf(chain.result)].domains))
            return true;
    }
    return false;
}

} // namespace axiomat::calculus
