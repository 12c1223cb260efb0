#include "widgets/entity/annotations.h"

#include "model/base/tr.h"
#include "widgets/entity/statements.h"

#include <algorithm>

namespace axiomat {
namespace {

constexpr std::array leadingProperties{"rdfs:label"_term,     "skos:prefLabel"_term,      "dcterms:title"_term,
                                       "dc:title"_term,       "obo:IAO_0000115"_term,     "skos:definition"_term,
                                       "dc:description"_term, "dcterms:description"_term, "rdfs:comment"_term};

/// OWL has no assertions about the header, so its triples are dressed as such.
std::vector<Statement> headerAnnotations(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    std::vector<Statement> statements;
    for (const Triple& triple : ontology.own().about(ontology.header())) {
        if (triple.predicate != "rdf:type"_term && triple.predicate != "owl:imports"_term)
            statements.push_back(
                {make(Construct::AnnotationAssertion, leaf(Construct::AnnotationProperty, triple.predicate),
                      annotationValue(terms, triple.subject), annotationValue(terms, triple.object))});
    }
    return statements;
}

} // namespace

void writeAnnotations(Sheet& sheet, TermId subject)
{
    const Ontology& ontology = sheet.ontology();
    const Terms& terms = ontology.terms();
    const Names& names = sheet.names();
    std::vector<Statement> statements =
        subject == ontology.header() ? headerAnnotations(ontology) : statementsAbout(ontology, subject);
    std::erase_if(statements, [&](const Statement& statement) {
        const Axiom& axiom = statement.axiom;
        return !axiom.is(Construct::AnnotationAssertion) || axiom[1].term != subject ||
               isReviewTerm(terms, axiom[0].term);
    });
    const TermId shownLabel = names.labelLiteral(subject);
    std::ranges::sort(statements, {}, [&](const Statement& statement) {
        const TermId property = statement.axiom[0].term;
        const TermId value = statement.axiom[2].term;
        return std::tuple(std::ranges::find(leadingProperties, property), names.labelText(property), property,
                          value != shownLabel, terms.text(value));
    });

    TermId previous = noTerm;
    for (const Statement& statement : statements) {
        const Axiom& axiom = statement.axiom;
        const bool repeated = std::exchange(previous, axiom[0].term) == axiom[0].term;
        sheet.addField(repeated ? QString() : sheet.muted(names.label(axiom[0].term)),
                       statement.emphasised(sheet.value(axiom[2].term)) + sheet.notes(axiom));
    }
    if (statements.empty())
        sheet.addField(sheet.muted(Tr::tr("No annotations")), {});
}

} // namespace axiomat
