#include "model/reasoning/told.h"

#include "model/owl/hierarchy.h"

namespace axiomat {
namespace {

bool areToldDisjoint(const Ontology& ontology, TermId first, TermId second)
{
    const std::vector<TermId> aboveSecond = assertedAncestors(ontology, second);
    return std::ranges::any_of(assertedAncestors(ontology, first), [&](TermId ancestor) {
        return std::ranges::any_of(assertedDisjoints(ontology, ancestor),
                                   [&](TermId other) { return std::ranges::binary_search(aboveSecond, other); });
    });
}

} // namespace

bool isToldEntailed(const Ontology& ontology, const Axiom& axiom)
{
    if (!std::ranges::all_of(axiom.operands, [](const Expression& operand) { return operand.is(Construct::Class); }))
        return false;
    if (axiom.is(Construct::SubClassOf))
        return axiom[1].term == "owl:Thing"_term ||
               std::ranges::binary_search(assertedAncestors(ontology, axiom[0].term), axiom[1].term);
    if (!axiom.is(Construct::DisjointClasses))
        return false;
    for (std::size_t second = 1; second < axiom.operands.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (!areToldDisjoint(ontology, axiom[first].term, axiom[second].term))
                return false;
        }
    }
    return true;
}

} // namespace axiomat
