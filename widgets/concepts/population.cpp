#include "widgets/concepts/population.h"

#include "learners/concepts/instancereader.h"
#include "widgets/text/completions.h"

namespace axiomat {
namespace {

/// ABoxes need not declare what they use, but the parser knows only what is declared.
InstanceData withDeclarations(InstanceData data)
{
    std::vector<Triple> triples;
    for (const auto& [terms, type] : {std::pair(&data.classes, "owl:Class"_term),
                                      {&data.objectProperties, "owl:ObjectProperty"_term},
                                      {&data.dataProperties, "owl:DatatypeProperty"_term}}) {
        for (const TermId term : *terms)
            triples.push_back({term, "rdf:type"_term, type});
    }
    for (Individual individual = 0; individual < data.size(); ++individual) {
        if (data.types[individual].empty())
            triples.push_back({data.individuals[individual], "rdf:type"_term, "owl:NamedIndividual"_term});
    }
    data.ontology = data.ontology->applied(data.ontology->own().effectOf(std::move(triples)));
    return data;
}

} // namespace

Population::Population(Source from, const Progress& progress)
    : source(std::move(from)), data(withDeclarations(readInstances(source.snapshot, source.aboxes, progress).data)),
      names(*data.ontology, source.languages), parser(names)
{
    completions = completionsFor(names, data.individuals, progress);
}

std::vector<Individual> Population::individualsNamed(const QStringList& iris) const
{
    const Terms& terms = data.ontology->terms();
    std::vector<bool> isNamed(terms.size());
    for (const QString& iri : iris) {
        if (const TermId term = terms.findIri(iri); term < isNamed.size())
            isNamed[term] = true;
    }
    std::vector<Individual> named;
    for (Individual individual = 0; individual < data.size(); ++individual) {
        if (isNamed[data.individuals[individual]])
            named.push_back(individual);
    }
    return named;
}

} // namespace axiomat
