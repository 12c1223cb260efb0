#include "model/editing/iriedits.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/editing/draft.h"
#include "model/editing/mentions.h"
#include "model/editing/removal.h"
#include "model/mapping/axiomreader.h"
#include "model/review/record.h"
#include "model/review/reviewterms.h"

#include <map>

namespace axiomat {
namespace {

using Substitution = std::map<TermId, TermId>;

ChangeSet substituted(const Graph& own, const std::vector<Triple>& triples, const Substitution& substitution)
{
    const auto instead = [&](TermId term) { return substitution.contains(term) ? substitution.at(term) : term; };
    std::vector<Triple> added;
    added.reserve(triples.size());
    for (const Triple& triple : triples)
        added.push_back({instead(triple.subject), instead(triple.predicate), instead(triple.object)});
    return own.effectOf(std::move(added), triples);
}

/// Decisions keep the axioms that they do not assert as text.
void addRecordTexts(const Graph& own, TermId entity, TermId iri, Substitution& substitution)
{
    Terms& terms = own.terms();
    const QString old = '<' + terms.string(entity) + '>';
    for (const Record& record : allRecords(own)) {
        if (!isReviewTerm(terms, annotatedTriple(own, record.node).predicate))
            continue;
        for (const Triple& part : own.about(record.node)) {
            const bool isAxiom = part.predicate == "owl:annotatedTarget"_term ||
                                 localName(terms.text(part.predicate)) == "newEntityAxiom";
            if (QString text = terms.string(part.object); isAxiom && terms.isLiteral(part.object) && text.contains(old))
                substitution[part.object] = terms.literal(
                    text.replace(old, '<' + terms.string(iri) + '>').toStdString(), terms.datatype(part.object));
        }
    }
}

/// "GO:0000001", as OBO ontologies repeat it in an annotation.
std::string oboIdOf(std::string_view iri)
{
    std::string id(localName(iri));
    std::ranges::replace(id, '_', ':');
    return id;
}

void checkIsUnused(const Ontology& ontology, TermId iri)
{
    if (ontology.terms().isReserved(iri) || !ontology.graph().about(iri).empty() ||
        ontology.kindOf(iri) != Construct::Iri)
        throw Error(Tr::tr("%1 is in use already.").arg(ontology.terms().string(iri)));
}

} // namespace

ChangeSet changeIri(const Ontology& ontology, TermId entity, TermId iri)
{
    if (iri == entity)
        return {};
    checkIsOwn(ontology, entity);
    checkIsUnused(ontology, iri);
    const Graph& own = ontology.own();
    Terms& terms = ontology.terms();
    Substitution substitution;
    addRecordTexts(own, entity, iri, substitution);
    std::vector<Triple> triples = triplesWith(ontology, own, entity);
    for (const auto& text : substitution)
        std::ranges::copy(own.pointingAt(text.first), std::back_inserter(triples));
    substitution[entity] = iri;
    Draft draft(ontology);
    draft.apply(substituted(own, triples, substitution));

    const TermId idProperty = terms.iri(std::string_view("http://www.geneontology.org/formats/oboInOwl#id"));
    if (const TermId id = own.object(entity, idProperty); id && terms.text(id) == oboIdOf(terms.text(entity))) {
        draft.apply(withoutStatements(draft.ontology(), {{iri, idProperty, id}}));
        draft.add({{iri, idProperty, terms.literal(oboIdOf(terms.text(iri)), terms.datatype(id))}});
    }
    return draft.change();
}

ChangeSet setOntologyIri(const Ontology& ontology, TermId iri, TermId version)
{
    const TermId header = ontology.header();
    Draft draft(ontology);
    if (header != iri)
        checkIsUnused(ontology, iri);
    if (header == noTerm)
        draft.add({{iri, "rdf:type"_term, "owl:Ontology"_term}});
    else if (header != iri)
        draft.apply(substituted(ontology.own(), triplesWith(ontology, ontology.own(), header), {{header, iri}}));
    for (const TermId old : draft.ontology().own().objects(iri, "owl:versionIRI"_term))
        draft.apply({{}, {{iri, "owl:versionIRI"_term, old}}});
    if (version != noTerm)
        draft.add({{iri, "owl:versionIRI"_term, version}});
    return draft.change();
}

ChangeSet addImport(const Ontology& ontology, TermId iri)
{
    const Triple import{ontology.header(), "owl:imports"_term, iri};
    if (import.subject == noTerm)
        throw Error(Tr::tr("The ontology has no header to name an import in. Give it an IRI first."));
    if (import.subject == iri)
        throw Error(Tr::tr("An ontology cannot import itself."));
    if (ontology.own().contains(import))
        throw Error(Tr::tr("The ontology imports that already."));
    return ontology.own().effectOf({import});
}

ChangeSet removeImport(const Ontology& ontology, TermId iri)
{
    const Triple import{ontology.header(), "owl:imports"_term, iri};
    if (!ontology.own().contains(import))
        throw Error(Tr::tr("The opened file does not import %1.").arg(ontology.terms().string(iri)));
    return withoutStatements(ontology, {import, {iri, "rdf:type"_term, "owl:Ontology"_term}});
}

} // namespace axiomat
