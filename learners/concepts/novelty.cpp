#include "learners/concepts/novelty.h"

#include "model/owl/hierarchy.h"

#include <set>

namespace axiomat {
namespace {

bool isKnownComposite(const Ontology& ontology, const FoundConcept& composite)
{
    const auto partsOf = [&](TermId whole) {
        std::set<TermId> parts{whole};
        for (const Axiom& axiom : ontology.axiomsAbout(whole)) {
            if (axiom.is(Construct::SubClassOf) && axiom[0].term == whole &&
                (axiom[1].is(Construct::ObjectSomeValuesFrom) || axiom[1].is(Construct::ObjectAllValuesFrom)))
                parts.insert(axiom[1][1].term);
        }
        return parts;
    };
    const std::set<TermId> wanted(composite.classes.begin(), composite.classes.end());
    const auto hasAllParts = [&](TermId whole) { return std::ranges::includes(partsOf(whole), wanted); };
    const Graph& graph = ontology.graph();
    for (const TermId restriction : graph.subjects("owl:someValuesFrom"_term, composite.classes.front())) {
        if (std::ranges::any_of(graph.subjects("rdfs:subClassOf"_term, restriction), hasAllParts))
            return true;
    }
    return wanted.size() > 1 && hasAllParts(composite.classes.front());
}

bool hasMembersOfAClass(const InstanceData& data, const std::vector<std::size_t>& sizes, const FoundConcept& found)
{
    const auto isSame = [&](std::uint32_t cls) {
        const auto isAbove = [&](TermId generalised) {
            return std::ranges::binary_search(assertedAncestors(*data.ontology, generalised), data.classes[cls]);
        };
        const auto isMember = [&](Individual member) { return std::ranges::binary_search(data.types[member], cls); };
        return sizes[cls] == found.members.size() && std::ranges::all_of(found.members, isMember) &&
               (found.kind != FoundConcept::Kind::Generalisation || std::ranges::all_of(found.classes, isAbove));
    };
    return !found.members.empty() && std::ranges::any_of(data.types[found.members.front()], isSame);
}

} // namespace

void eraseKnownConcepts(const InstanceData& data, std::vector<FoundConcept>& found)
{
    std::vector<std::size_t> sizes(data.classes.size());
    for (const std::uint32_t cls : data.types.items)
        ++sizes[cls];
    std::erase_if(found, [&](const FoundConcept& each) {
        return each.kind == FoundConcept::Kind::Composite ? isKnownComposite(*data.ontology, each)
                                                          : hasMembersOfAClass(data, sizes, each);
    });
}

} // namespace axiomat
