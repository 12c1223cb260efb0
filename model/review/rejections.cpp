#include "model/review/rejections.h"

#include "model/owl/hierarchy.h"

#include <algorithm>

namespace axiomat {

Rejections::Rejections(const Ontology& ontology, std::span<const Triple> triples, const Progress& progress)
{
    std::uint32_t side = 0;
    for (const Triple& triple : triples) {
        if (triple.predicate != "axm:rejectedDisjointWith"_term)
            continue;
        progress.checkStop();
        for (const TermId cls : {triple.subject, triple.object}) {
            for (const TermId above : assertedAncestors(ontology, cls))
                m_sidesBelow[above].push_back(side);
            ++side;
        }
    }
}

Rejections Rejections::of(const Ontology& ontology, const Progress& progress)
{
    return {ontology, ontology.graph().withPredicate("axm:rejectedDisjointWith"_term), progress};
}

bool Rejections::oppose(const Axiom& axiom) const
{
    if (!axiom.is(Construct::DisjointClasses) || axiom.operands.size() != 2)
        return false;
    auto fewer = m_sidesBelow.find(axiom[0].term);
    auto more = m_sidesBelow.find(axiom[1].term);
    if (fewer == m_sidesBelow.end() || more == m_sidesBelow.end())
        return false;
    if (fewer->second.size() > more->second.size())
        std::swap(fewer, more);
    return std::ranges::any_of(fewer->second,
                               [&](std::uint32_t side) { return std::ranges::binary_search(more->second, side ^ 1U); });
}

} // namespace axiomat
