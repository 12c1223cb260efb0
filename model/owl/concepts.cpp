#include "model/owl/concepts.h"

#include <algorithm>
#include <unordered_set>

namespace axiomat {
namespace {

constexpr TermId conceptClass = "skos:Concept"_term;

std::vector<TermId> irisOtherThan(const Terms& terms, std::vector<TermId> found, TermId self)
{
    std::erase_if(found, [&](TermId term) {
        return term == self || term == conceptClass || !terms.isIri(term) || terms.isReserved(term);
    });
    sortUnique(found);
    return found;
}

std::vector<TermId> linked(const Ontology& ontology, TermId term, TermId property, TermId inverse)
{
    // To the graph, noTerm means any property.
    std::vector<TermId> found = property == noTerm ? std::vector<TermId>() : ontology.graph().objects(term, property);
    if (inverse != noTerm)
        std::ranges::copy(ontology.graph().subjects(inverse, term), std::back_inserter(found));
    return irisOtherThan(ontology.terms(), std::move(found), term);
}

} // namespace

std::vector<TermId> allConcepts(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    std::vector<TermId> found;
    std::unordered_set<TermId> seen{conceptClass};
    for (std::vector<TermId> open{conceptClass}; !open.empty();) {
        const TermId cls = open.back();
        open.pop_back();
        std::ranges::copy(assertedInstances(ontology, cls), std::back_inserter(found));
        std::ranges::copy_if(assertedChildren(ontology, cls), std::back_inserter(open),
                             [&](TermId child) { return seen.insert(child).second; });
    }
    ontology.graph().forEach([&](const Triple& triple) {
        if ((triple.predicate == "skos:broader"_term || triple.predicate == "skos:narrower"_term) &&
            terms.isIri(triple.subject) && terms.isIri(triple.object) && triple.subject != triple.object)
            found.insert(found.end(), {triple.subject, triple.object});
    });
    return irisOtherThan(terms, std::move(found), noTerm);
}

bool isConcept(const Ontology& ontology, TermId term)
{
    const auto isConceptClass = [&](TermId type) {
        return type == conceptClass || (!ontology.terms().isReserved(type) &&
                                        std::ranges::binary_search(assertedAncestors(ontology, type), conceptClass));
    };
    return ontology.terms().isIri(term) &&
           (std::ranges::any_of(ontology.graph().objects(term, "rdf:type"_term), isConceptClass) ||
            !broaderConcepts(ontology, term).empty() || !narrowerConcepts(ontology, term).empty());
}

std::vector<TermId> linkedBySkos(const Ontology& ontology, TermId term, std::string_view property,
                                 std::string_view inverse)
{
    const Terms& terms = ontology.terms();
    return linked(ontology, term, skosTerm(terms, property), skosTerm(terms, inverse));
}

TermId skosTerm(const Terms& terms, std::string_view name)
{
    const std::string_view known = terms.text(conceptClass);
    const std::string_view space = known.substr(0, known.size() - localName(known).size());
    return name.empty() ? noTerm : terms.findIri(std::string_view(std::string(space).append(name)));
}

std::vector<TermId> broaderConcepts(const Ontology& ontology, TermId term)
{
    return linked(ontology, term, "skos:broader"_term, "skos:narrower"_term);
}

std::vector<TermId> narrowerConcepts(const Ontology& ontology, TermId term)
{
    return linked(ontology, term, "skos:narrower"_term, "skos:broader"_term);
}

} // namespace axiomat
