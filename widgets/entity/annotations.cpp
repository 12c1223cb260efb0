#include "widgets/entity/annotations.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/review/reviewterms.h"
#include "widgets/entity/statements.h"

#include <algorithm>

namespace axiomat {
namespace {

constexpr std::array leadingProperties{
    "rdfs:label"_term,     "skos:prefLabel"_term,      "dcterms:title"_term,
    "dc:title"_term,       "obo:IAO_0000115"_term,     "skos:definition"_term,
    "dc:description"_term, "dcterms:description"_term, "oboInOwl:hasExactSynonym"_term,
    "skos:altLabel"_term,  "rdfs:comment"_term};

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

/// Without a label, the prefix tells dc:title from dcterms:title.
QString propertyName(const Names& names, TermId property)
{
    // An OBO file often leaves the label of its most read property to an import.
    if (property == "obo:IAO_0000115"_term && names.labelLiteral(property) == noTerm)
        return Tr::tr("definition");
    const Ontology& ontology = names.ontology();
    const std::string prefixed = abbreviate(ontology.terms().text(property), ontology.context().prefixes);
    const bool helps = names.labelLiteral(property) == noTerm && !prefixed.empty() && !prefixed.starts_with(':');
    return helps ? toQString(prefixed) : names.label(property);
}

QString buttonsFor(EntitySheet& sheet, const Axiom& assertion)
{
    const Triple triple{assertion[1].term, assertion[0].term, assertion[2].term};
    if (!sheet.ontology().own().contains(triple))
        return sheet.ontology().importStating(triple) ? sheet.readOnlyMark() : QString();
    if (triple.predicate == "owl:versionIRI"_term)
        return sheet.button({RowCommand::Verb::Edit, RowCommand::Object::OntologyIri});
    const RowCommand removal{RowCommand::Verb::Remove, RowCommand::Object::Annotation, triple};
    return sheet.ontology().terms().isBlank(triple.object) ? sheet.button(removal) : sheet.buttons(removal);
}

} // namespace

void writeAnnotations(EntitySheet& sheet, TermId subject)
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
    const std::string_view shownLanguage = shownLabel == noTerm ? "en" : terms.language(shownLabel);
    std::ranges::sort(statements, {}, [&](const Statement& statement) {
        const TermId property = statement.axiom[0].term;
        const TermId value = statement.axiom[2].term;
        return std::tuple(std::ranges::find(leadingProperties, property), names.labelText(property), property,
                          terms.isLiteral(value) && terms.language(value) != shownLanguage, terms.text(value));
    });

    TermId previous = noTerm;
    for (const Statement& statement : statements) {
        const Axiom& axiom = statement.axiom;
        const bool repeated = std::exchange(previous, axiom[0].term) == axiom[0].term;
        sheet.addField(repeated ? QString() : sheet.muted(propertyName(names, axiom[0].term)),
                       statement.emphasised(sheet.value(axiom[2].term)) + buttonsFor(sheet, axiom) +
                           sheet.notes(axiom));
    }
    if (statements.empty())
        sheet.addField(sheet.muted(Tr::tr("No annotations")), {});
}

} // namespace axiomat
