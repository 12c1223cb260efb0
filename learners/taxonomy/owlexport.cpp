#include "learners/taxonomy/owlexport.h"

#include "model/mapping/axiomwriter.h"
#include "model/review/record.h"
#include "model/review/subclass.h"

namespace axiomat {
namespace {

/// Two ontologies must not share an IRI.
QString iriBeside(const Ontology& source)
{
    if (!source.terms().isIri(source.header()))
        return defaultTaxonomyIri;
    QString iri = source.terms().string(source.header());
    while (iri.endsWith('#') || iri.endsWith('/'))
        iri.chop(1);
    return iri + "/taxonomy";
}

} // namespace

OntologyPtr taxonomyOntology(const Ontology& source, std::span<const Proposal> proposals,
                             const QList<UnplacedTerm>& unplaced, const QString& iri)
{
    const OntologyPtr empty = emptyOntology(iri.isEmpty() ? iriBeside(source) : iri);
    Terms& terms = empty->terms();
    const LabelStyle style = LabelStyle::of(source);
    const Names names(source);
    std::vector<Triple> triples;
    const auto declare = [&](const ClassOrTerm& end) {
        const TermId cls = terms.iri(end.iri);
        triples.push_back({cls, "rdf:type"_term, "owl:Class"_term});
        const TermId known = source.terms().findIri(end.iri);
        if (!source.isClass(known)) {
            triples.push_back({cls, "rdfs:label"_term, style.literalFor(terms, end.label)});
        } else if (const TermId label = names.labelLiteral(known)) {
            const LabelStyle asItIs{false, std::string(source.terms().language(label))};
            triples.push_back({cls, "rdfs:label"_term, asItIs.literalFor(terms, names.label(known))});
        }
    };
    AxiomWriter writer(terms, triples);
    for (const Proposal& proposal : proposals) {
        declare(childOf(proposal));
        declare(parentOf(proposal));
        Axiom edge = subclassAxiom(terms, proposal.subject, proposal.object);
        if (!isRevised(terms, proposal))
            annotate(terms, edge.annotations, "axm:confidence"_term, QString::number(proposal.confidence, 'f', 4),
                     "xsd:decimal"_term);
        writer.add(edge);
    }
    for (const UnplacedTerm& each : unplaced)
        declare(each.term);
    std::ranges::copy(declarationsFor(*empty, triples), std::back_inserter(triples));
    return empty->applied(empty->own().effectOf(std::move(triples)));
}

} // namespace axiomat
