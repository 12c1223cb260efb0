#include "learners/concepts/assertions.h"

#include "model/mapping/typing.h"

#include <unordered_map>

namespace axiomat {
namespace {

enum class Role { Ignored, Link, Value, ByUse };

Role roleOf(const Graph& graph, TermId predicate)
{
    constexpr auto annotating = std::to_array<std::string_view>(
        {"http://www.w3.org/2004/02/skos/core#", "http://purl.org/dc/", "http://www.geneontology.org/formats/oboInOwl#",
         "http://www.w3.org/2003/11/swrl", "urn:axiomat:"});
    const Terms& terms = graph.terms();
    if (!isUserPredicate(terms, predicate) || terms.isReserved(predicate))
        return Role::Ignored;
    if (const std::optional<Construct> kind = propertyKind(graph, predicate))
        return kind == Construct::ObjectProperty ? Role::Link
               : kind == Construct::DataProperty ? Role::Value
                                                 : Role::Ignored;
    const auto holds = [&](std::string_view start) { return terms.text(predicate).starts_with(start); };
    return std::ranges::any_of(annotating, holds) ? Role::Ignored : Role::ByUse;
}

bool isTypeOfIndividuals(const Terms& terms, TermId type)
{
    return type == "owl:NamedIndividual"_term || type == "owl:Thing"_term ||
           (!terms.isLiteral(type) && !terms.isReserved(type) &&
            !terms.text(type).starts_with("http://www.w3.org/2003/11/swrl"));
}

/// By term: classes, properties, headers and the nodes of axioms.
std::vector<bool> schemaTerms(const Ontology& ontology)
{
    std::vector<bool> isSchema(ontology.terms().size());
    for (const TermId cls : ontology.classes())
        isSchema[cls] = true;
    ontology.graph().forEach([&](const Triple& triple) {
        if (triple.predicate == "rdf:type"_term && !isTypeOfIndividuals(ontology.terms(), triple.object))
            isSchema[triple.subject] = true;
    });
    return isSchema;
}

} // namespace

Assertions assertionsIn(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    const std::vector<bool> isSchema = schemaTerms(ontology);
    std::unordered_map<TermId, Role> roles;
    std::vector<bool> isIndividual(isSchema.size());
    Assertions found;
    ontology.graph().forEach([&](const Triple& triple) {
        const auto [subject, predicate, object] = triple;
        if (predicate == "rdf:type"_term) {
            if (!isTypeOfIndividuals(terms, object))
                return;
            isIndividual[subject] = true;
            if (terms.isIri(object) && !terms.isReserved(object))
                found.types.push_back(triple);
            return;
        }
        const auto [known, isNew] = roles.try_emplace(predicate, Role::ByUse);
        if (isNew && predicate != "owl:sameAs"_term)
            known->second = roleOf(ontology.graph(), predicate);
        const Role role = known->second;
        if (role == Role::Ignored || (role == Role::ByUse && (isSchema[subject] || isSchema[object])))
            return;
        if (!terms.isLiteral(object) && role != Role::Value) {
            (predicate == "owl:sameAs"_term ? found.same : found.links).push_back(triple);
            isIndividual[subject] = isIndividual[object] = true;
        } else if (terms.isLiteral(object) && role != Role::Link && predicate != "owl:sameAs"_term) {
            found.values.push_back(triple);
            isIndividual[subject] = true;
        }
    });
    for (TermId term = 0; term < isIndividual.size(); ++term) {
        if (isIndividual[term])
            found.individuals.push_back(term);
    }
    return found;
}

} // namespace axiomat
