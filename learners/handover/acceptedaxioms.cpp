#include "learners/handover/acceptedaxioms.h"

#include "model/base/tr.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/axiomwriter.h"
#include "model/mapping/typing.h"
#include "model/owl/newclasses.h"
#include "model/review/record.h"
#include "model/storage/documentfile.h"

#include <QRegularExpression>
#include <set>

namespace axiomat {
namespace {

using enum Construct;

/// A record's annotations, without those that only tell how to take it out of its file again.
std::vector<Expression> provenanceOn(AxiomReader& reader, const Terms& terms, TermId node)
{
    std::vector<Expression> annotations = reader.annotationsOn(node);
    std::erase_if(annotations, [&](const Expression& each) {
        return each[0].term == "axm:alreadyAsserted"_term ||
               terms.text(each[0].term) == "urn:axiomat:review#declaresOther";
    });
    return annotations;
}

/// SKOS itself declares its mapping properties as object properties, and OWL 2 DL allows only one kind.
Axiom typedAsIn(const Graph& graph, Axiom axiom)
{
    if (!axiom.is(AnnotationAssertion) || !isPropertyOfKind(graph, axiom[0].term, ObjectProperty))
        return axiom;
    return make(ObjectPropertyAssertion, leaf(ObjectProperty, axiom[0].term), leaf(NamedIndividual, axiom[1].term),
                leaf(NamedIndividual, axiom[2].term));
}

std::vector<Expression> entitiesIn(const Ontology& ontology, const std::vector<Axiom>& axioms)
{
    const Terms& terms = ontology.terms();
    std::set<std::tuple<Construct, std::string_view, TermId>> found;
    for (const Axiom& axiom : axioms) {
        forEachLeaf(axiom, [&](const Expression& each) {
            const Construct kind = each.is(Iri) ? ontology.kindOf(each.term) : each.construct;
            if (isEntity(kind) && !terms.isReserved(each.term))
                found.emplace(kind, terms.text(each.term), each.term);
        });
    }
    std::vector<Expression> entities;
    entities.reserve(found.size());
    for (const auto& [kind, text, term] : found)
        entities.push_back(leaf(kind, term));
    return entities;
}

void collectProperties(const std::vector<Expression>& annotations, std::set<TermId>& properties)
{
    for (const Expression& each : annotations) {
        properties.insert(each[0].term);
        collectProperties(each.annotations, properties);
    }
}

TermId headerFor(const Ontology& ontology, const QString& iri)
{
    Terms& terms = ontology.terms();
    if (!iri.isEmpty()) {
        const OntologyPtr checked = emptyOntology(iri);
        const TermId header = terms.iri(checked->terms().text(checked->header()));
        if (header == ontology.header())
            throw Error(Tr::tr("The module needs another IRI than the ontology’s."));
        return header;
    }
    if (!terms.isIri(ontology.header()))
        return terms.newBlank();
    static const QRegularExpression ending(R"((\.(owl|rdf|ttl|obo|ofn|omn|owx))?[#/]*\z)");
    return terms.iri(terms.string(ontology.header()).remove(ending) + "/accepted");
}

} // namespace

AcceptedAxioms acceptedAxioms(const Ontology& ontology, const Progress& progress)
{
    Terms& terms = ontology.terms();
    AxiomReader reader(ontology.graph());
    AcceptedAxioms accepted;
    std::vector<std::pair<QStringList, Axiom>> sorted;
    for (const Record& record : allRecords(ontology.own())) {
        progress.report(Tr::tr("Reading the decisions"));
        if (record.verdict != Verdict::Accepted)
            continue;
        const Decision decision = readRecord(ontology, record);
        if (!decision.axioms.isEmpty()) {
            Axiom axiom = typedAsIn(ontology.graph(), parseAxioms(terms, decision.axioms).front());
            axiom.annotations = provenanceOn(reader, terms, record.node);
            sorted.emplace_back(QStringList{decision.axioms.front(), decision.id, decision.review.reviewer},
                                canonical(terms, std::move(axiom)));
        } else if (decision.subject.isEmpty()) {
            accepted.omissions.push_back({Tr::tr("An axiom of decision %1 is damaged.").arg(decision.id)});
        }
    }
    if (sorted.empty())
        throw Error(Tr::tr("No axiom has been accepted in this ontology."));
    std::ranges::sort(sorted, [](const auto& left, const auto& right) { return left.first < right.first; });
    for (auto& [key, axiom] : sorted)
        accepted.axioms.push_back(std::move(axiom));
    accepted.entities = entitiesIn(ontology, accepted.axioms);
    return accepted;
}

Exported acceptedModule(const Ontology& ontology, const QString& iri, const QString& path, const Progress& progress)
{
    const Syntax syntax = syntaxToWrite(path);
    Terms& terms = ontology.terms();
    const TermId header = headerFor(ontology, iri);
    const AcceptedAxioms accepted = acceptedAxioms(ontology, progress);

    std::vector<Triple> triples{{header, "rdf:type"_term, "owl:Ontology"_term}};
    if (terms.isIri(ontology.header()))
        triples.push_back({header, "rdfs:seeAlso"_term, ontology.header()});
    AxiomWriter writer(terms, triples);
    std::set<TermId> properties;
    for (const Axiom& axiom : accepted.axioms) {
        writer.add(axiom);
        collectProperties(axiom.annotations, properties);
    }
    for (const Expression& entity : accepted.entities) {
        writer.add(make(Declaration, entity));
        for (const TermId property : {"rdfs:label"_term, "skos:prefLabel"_term}) {
            for (const TermId label : ontology.graph().objects(entity.term, property)) {
                if (terms.isLiteral(label)) {
                    triples.push_back({entity.term, property, label});
                    properties.insert(property);
                }
            }
        }
    }
    for (const TermId property : properties) {
        if (!terms.isReserved(property))
            writer.add(make(Declaration, leaf(AnnotationProperty, property)));
    }
    Prefixes prefixes = ontology.context().prefixes;
    prefixes.insert({{"axm", "urn:axiomat:review#"}, {"dcterms", "http://purl.org/dc/terms/"}});
    const Ontology extract(Graph(ontology.graph().sharedTerms(), std::move(triples)), {.prefixes = prefixes});
    return {generatedDocument(extract, syntax, path, progress).bytes,
            Tr::tr("The module holds %Ln accepted axiom(s).", nullptr, int(accepted.axioms.size())),
            accepted.omissions};
}

} // namespace axiomat
