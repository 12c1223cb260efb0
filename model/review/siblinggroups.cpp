#include "model/review/siblinggroups.h"

#include "model/owl/hierarchy.h"

#include <map>
#include <set>

namespace axiomat {
namespace {

using Neighbours = std::map<TermId, std::set<TermId>>;

/// The pairs of siblings, under the first parent that they share.
std::map<TermId, Neighbours> familiesIn(const Ontology& ontology, std::span<const Proposal> proposals)
{
    std::map<TermId, std::vector<TermId>> parents;
    const auto parentsOf = [&](TermId cls) -> const std::vector<TermId>& {
        std::vector<TermId>& known = parents[cls];
        if (known.empty())
            known = familiesOf(ontology, cls);
        return known;
    };
    std::map<TermId, Neighbours> families;
    for (const Proposal& proposal : proposals) {
        const std::vector<Axiom> axioms = parseAxioms(ontology.terms(), proposal.axioms);
        if (axioms.size() != 1 || !isNamedDisjointPair(axioms.front()) || axioms[0][0] == axioms[0][1])
            continue;
        const TermId first = axioms[0][0].term;
        const TermId second = axioms[0][1].term;
        if (const auto shared = std::ranges::find_first_of(parentsOf(first), parentsOf(second));
            shared != parentsOf(first).end()) {
            families[*shared][first].insert(second);
            families[*shared][second].insert(first);
        }
    }
    return families;
}

} // namespace

std::vector<TermId> familiesOf(const Ontology& ontology, TermId cls)
{
    const std::vector<TermId> parents = assertedParents(ontology, cls);
    return parents.empty() ? std::vector{"owl:Thing"_term} : parents;
}

bool isNamedDisjointPair(const Axiom& axiom)
{
    return axiom.is(Construct::DisjointClasses) && axiom.operands.size() == 2 && axiom[0].is(Construct::Class) &&
           axiom[1].is(Construct::Class);
}

std::vector<std::vector<TermId>> siblingGroupsIn(const Ontology& ontology, std::span<const Proposal> proposals)
{
    std::vector<std::vector<TermId>> groups;
    for (auto& parentAndFamily : familiesIn(ontology, proposals)) {
        Neighbours& family = parentAndFamily.second;
        for (auto& [cls, others] : family)
            others.insert(cls);
        for (const auto& entry : family) {
            const std::set<TermId>& members = entry.second;
            if (members.size() < 3 || *members.begin() != entry.first ||
                std::ranges::any_of(members, [&](TermId member) { return family.at(member) != members; }))
                continue;
            std::ranges::sort(groups.emplace_back(members.begin(), members.end()), {},
                              [&](TermId cls) { return ontology.terms().text(cls); });
        }
    }
    return groups;
}

} // namespace axiomat
