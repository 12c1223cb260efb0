#include "widgets/text/completions.h"

#include "model/owl/rendering.h"

namespace axiomat {

QStringList completionsFor(const Names& names, const std::vector<TermId>& individuals, const Progress& progress)
{
    using enum Construct;
    const Ontology& ontology = names.ontology();
    QStringList completions;
    const auto offer = [&](Construct kind, const std::vector<TermId>& terms) {
        QStringList spelled;
        for (const TermId term : terms) {
            progress.checkStop();
            if (ontology.terms().isIri(term))
                spelled << manchesterText(names, leaf(kind, term));
        }
        spelled.sort();
        completions << spelled;
    };
    offer(Class, ontology.classes());
    offer(Class, {"owl:Thing"_term});
    offer(ObjectProperty, ontology.declared(ObjectProperty));
    offer(DataProperty, ontology.declared(DataProperty));
    offer(Datatype, {"xsd:string"_term, "xsd:boolean"_term, "xsd:integer"_term, "xsd:decimal"_term, "xsd:double"_term,
                     "xsd:dateTime"_term, "rdfs:Literal"_term});
    offer(NamedIndividual, individuals);
    return completions;
}

} // namespace axiomat
