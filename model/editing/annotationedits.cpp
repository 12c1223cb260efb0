#include "model/editing/annotationedits.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/editing/draft.h"
#include "model/editing/mentions.h"
#include "model/editing/removal.h"
#include "model/mapping/axiomwriter.h"
#include "model/mapping/typing.h"
#include "model/owl/newclasses.h"
#include "model/review/record.h"
#include "model/review/reviewterms.h"

#include <QRegularExpression>

namespace axiomat {
namespace {

bool followsObo(const Ontology& ontology)
{
    return propertyKind(ontology.graph(), "obo:IAO_0000115"_term) ||
           propertyKind(ontology.graph(), "oboInOwl:hasExactSynonym"_term) ||
           ontology.terms().text(ontology.header()).starts_with("http://purl.obolibrary.org/obo/");
}

Prefixes prefixesOf(const Ontology& ontology)
{
    Prefixes prefixes = ontology.context().prefixes;
    for (const KnownNamespace& known : knownNamespaces)
        prefixes.emplace(known.prefix, known.iri);
    return prefixes;
}

/// The declaration that a property needs before it annotates, if any.
std::vector<Triple> declarationOf(const Ontology& ontology, TermId property)
{
    const Terms& terms = ontology.terms();
    const bool isKnown = isPropertyOfKind(ontology.graph(), property, Construct::AnnotationProperty);
    if (!isUserPredicate(terms, property) || isReviewTerm(terms, property) ||
        (!isKnown && propertyKind(ontology.graph(), property)))
        throw Error(Tr::tr("%1 is no property to annotate with.").arg(terms.string(property)));
    if (isKnown)
        return {};
    return {{property, "rdf:type"_term, "owl:AnnotationProperty"_term}};
}

/// The triples of a new annotation, once for each set of notes on it.
std::vector<Triple> triplesOf(const Ontology& ontology, const Triple& stated,
                              const std::vector<std::vector<Expression>>& noteSets)
{
    Terms& terms = ontology.terms();
    if (ontology.graph().contains(stated))
        throw Error(Tr::tr("The ontology states that already."));
    std::vector<Triple> triples{stated};
    AxiomWriter writer(terms, triples);
    for (const std::vector<Expression>& notes : noteSets) {
        Expression note = annotation(terms, stated.predicate, stated.object);
        note.annotations = notes;
        if (stated.subject == ontology.header())
            writer.annotate(stated.subject, {note});
        else
            writer.add({Construct::AnnotationAssertion,
                        noTerm,
                        {note[0], annotationValue(terms, stated.subject), note[1]},
                        notes});
    }
    return triples;
}

} // namespace

std::vector<AnnotationChoice> annotationChoices(const Names& names)
{
    const Ontology& ontology = names.ontology();
    const bool isObo = followsObo(ontology);
    std::vector<AnnotationChoice> choices{
        {"label", "rdfs:label"_term},
        {"definition", isObo ? "obo:IAO_0000115"_term : "skos:definition"_term},
        {"synonym", isObo ? "oboInOwl:hasExactSynonym"_term : "skos:altLabel"_term},
        {"comment", "rdfs:comment"_term},
    };
    if (isObo) {
        choices.insert(choices.end(), {{"broad synonym", "oboInOwl:hasBroadSynonym"_term},
                                       {"narrow synonym", "oboInOwl:hasNarrowSynonym"_term},
                                       {"related synonym", "oboInOwl:hasRelatedSynonym"_term}});
    }
    const auto leading = std::ssize(choices);
    std::vector<TermId> others = ontology.declared(Construct::AnnotationProperty);
    others.insert(others.end(), {"rdfs:seeAlso"_term, "owl:versionInfo"_term, "dcterms:title"_term,
                                 "dcterms:description"_term, "dcterms:creator"_term, "dcterms:contributor"_term});
    const Prefixes prefixes = prefixesOf(ontology);
    for (const TermId property : others) {
        if (isReviewTerm(ontology.terms(), property) || property == "owl:deprecated"_term ||
            std::ranges::count(choices, property, &AnnotationChoice::property) > 0)
            continue;
        QString name = names.label(property);
        if (names.labelLiteral(property) == noTerm || std::ranges::count(choices, name, &AnnotationChoice::name) > 0)
            name = toQString(abbreviate(ontology.terms().text(property), prefixes));
        choices.push_back({name.isEmpty() ? ontology.terms().string(property) : name, property});
    }
    std::ranges::sort(choices.begin() + leading, choices.end(), {},
                      [](const AnnotationChoice& choice) { return choice.name.toCaseFolded(); });
    return choices;
}

TermId annotationPropertyNamed(const Names& names, const QString& name)
{
    for (const AnnotationChoice& choice : annotationChoices(names)) {
        if (choice.name == name.trimmed())
            return choice.property;
    }
    if (!name.contains(':'))
        throw Error(Tr::tr("The ontology has no annotation property “%1”.").arg(name));
    return iriValue(names.ontology(), name);
}

TermId textValue(Terms& terms, const QString& text, const QString& language, TermId like)
{
    static const QRegularExpression tag(R"(\A[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*\z)");
    const std::string stored = storedText(text).toStdString();
    if (stored.empty())
        throw Error(Tr::tr("The text is empty."));
    if (language.isEmpty())
        return terms.literal(stored, terms.isLiteral(like) ? terms.datatype(like) : noTerm);
    if (!tag.match(language).hasMatch() && !(terms.isLiteral(like) && language == toQString(terms.language(like))))
        throw Error(Tr::tr("“%1” is no language tag. One looks like en or pt-BR.").arg(language));
    return terms.taggedLiteral(stored, language.toStdString());
}

TermId iriValue(const Ontology& ontology, const QString& text)
{
    static const QRegularExpression absolute(
        R"(\A(?:[A-Za-z][A-Za-z0-9+.-]*:/|urn:|mailto:|tag:|doi:)[^\p{Z}\p{C}<>"{}|\\^`#]+(#[^\p{Z}\p{C}<>"{}|\\^`#]*)?\z)");
    QString iri = text.trimmed();
    const Prefixes prefixes = prefixesOf(ontology);
    const qsizetype colon = iri.indexOf(':');
    if (iri.startsWith('<') && iri.endsWith('>'))
        iri = iri.sliced(1).chopped(1);
    else if (const auto bound = prefixes.find(iri.left(colon).toStdString()); colon >= 0 && bound != prefixes.end())
        iri = toQString(bound->second) + iri.sliced(colon + 1);
    if (!absolute.match(iri).hasMatch())
        throw Error(Tr::tr("“%1” is no IRI. One looks like http://example.org/plants#Oak.").arg(text));
    return ontology.terms().iri(iri);
}

ChangeSet addAnnotation(const Ontology& ontology, const Triple& annotation)
{
    if (annotation.subject == noTerm)
        throw Error(Tr::tr("The ontology has no header to annotate. Give it an IRI first."));
    return ontology.own().effectOf(
        united(declarationOf(ontology, annotation.predicate), triplesOf(ontology, annotation, {})));
}

ChangeSet removeAnnotation(const Ontology& ontology, const Triple& annotation)
{
    return withoutStatements(ontology, ownHeads(ontology, {annotation}));
}

ChangeSet replaceAnnotation(const Ontology& ontology, const Triple& old, const Triple& revised)
{
    if (old == revised)
        return {};
    Draft draft(ontology);
    draft.apply(removeAnnotation(ontology, old));
    if (revised.predicate != old.predicate)
        draft.add(declarationOf(ontology, revised.predicate));
    draft.add(triplesOf(draft.ontology(), revised, authorsAnnotations(ontology, {old})));
    return draft.change();
}

ChangeSet relabel(const Names& names, TermId entity, const QString& label)
{
    const Ontology& ontology = names.ontology();
    Terms& terms = ontology.terms();
    const TermId shown = names.labelLiteral(entity);
    const QString language = toQString(shown ? terms.language(shown) : LabelStyle::of(ontology).language);
    const TermId value = textValue(terms, label.simplified(), language, shown);
    if (value == shown)
        return {};
    checkLabelIsFree(ontology, entity, value);
    if (shown == noTerm)
        return addAnnotation(ontology, {entity, "rdfs:label"_term, value});
    Draft draft(ontology);
    for (const TermId property : {"rdfs:label"_term, "skos:prefLabel"_term, "dcterms:title"_term, "dc:title"_term}) {
        if (const Triple old{entity, property, shown}; ontology.graph().contains(old))
            draft.apply(replaceAnnotation(draft.ontology(), old, {entity, property, value}));
    }
    return draft.change();
}

void checkLabelIsFree(const Ontology& ontology, TermId entity, TermId label)
{
    Terms& terms = ontology.terms();
    const std::string_view text = terms.text(label);
    for (const TermId spelling : {label, terms.literal(text), terms.literal(text, "xsd:string"_term)}) {
        for (const TermId other : ontology.graph().subjects("rdfs:label"_term, spelling)) {
            if (other != entity && ontology.kindOf(other) == ontology.kindOf(entity))
                throw Error(Tr::tr("“%1” is the label of %2 already.").arg(terms.string(label), terms.string(other)));
        }
    }
    // An entity without a label goes by the end of its IRI.
    const std::string_view iri = terms.text(entity);
    const TermId namesake = terms.findIri(std::string(iri.substr(0, iri.size() - localName(iri).size())).append(text));
    if (namesake && namesake != entity && ontology.kindOf(namesake) == ontology.kindOf(entity) &&
        Names(ontology).labelLiteral(namesake) == noTerm)
        throw Error(Tr::tr("“%1” is the name of %2 already.").arg(terms.string(label), terms.string(namesake)));
}

} // namespace axiomat
