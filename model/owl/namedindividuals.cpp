#include "model/owl/namedindividuals.h"

namespace axiomat {

std::vector<TermId> namedIndividuals(const Ontology& ontology)
{
    const Graph& graph = ontology.graph();
    const Terms& terms = ontology.terms();
    std::vector<bool> relatesIndividuals(terms.size());
    std::vector<bool> givesValue(terms.size());
    for (const TermId property : ontology.declared(Construct::ObjectProperty))
        relatesIndividuals[property] = true;
    relatesIndividuals["owl:sameAs"_term] = relatesIndividuals["owl:differentFrom"_term] = true;
    for (const TermId property : ontology.declared(Construct::DataProperty))
        givesValue[property] = true;

    std::vector<TermId> individuals;
    graph.forEach([&](const Triple& triple) {
        const auto [subject, predicate, object] = triple;
        const bool isTyped =
            predicate == "rdf:type"_term && (object == "owl:NamedIndividual"_term || object == "owl:Thing"_term ||
                                             (object >= knownTerms.size() && !terms.isReserved(object)));
        if (isTyped || relatesIndividuals[predicate] || givesValue[predicate])
            individuals.push_back(subject);
        if (relatesIndividuals[predicate] || predicate == "owl:hasValue"_term)
            individuals.push_back(object);
        if (predicate == "owl:oneOf"_term || predicate == "owl:distinctMembers"_term)
            std::ranges::copy(graph.listItems(object), std::back_inserter(individuals));
    });
    sortUnique(individuals);
    std::erase_if(individuals,
                  [&, header = ontology.header()](TermId term) { return !terms.isIri(term) || term == header; });
    return individuals;
}

} // namespace axiomat
