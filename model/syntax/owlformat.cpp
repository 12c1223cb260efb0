#include "model/syntax/owlformat.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/mapping/forms.h"
#include "model/syntax/functional/spelling.h"

namespace axiomat {
namespace {

void refuseUnmapped(const Structure& structure, const Terms& terms)
{
    if (structure.unmapped.empty())
        return;
    const auto named =
        std::ranges::find_if(structure.unmapped, [&](const Triple& triple) { return terms.isIri(triple.subject); });
    const Triple example = named == structure.unmapped.end() ? structure.unmapped.front() : *named;
    Spelling spelling(terms, withStandardPrefixes({}));
    std::string text;
    for (const TermId term : {example.subject, example.predicate, example.object})
        spelling.appendTerm(text += ' ', term);
    throw Error(
        Tr::tr("This syntax cannot hold %Ln triple(s) outside OWL 2, such as%1. RDF/XML and Turtle keep everything.",
               nullptr, static_cast<int>(structure.unmapped.size()))
            .arg(toQString(text).left(400)));
}

} // namespace

void ParsedBuilder::header(TermId iri, TermId versionIri)
{
    // A label that no document can spell, so that all pieces mean the same node.
    m_header = iri ? iri : m_terms.labelledBlank(" ontology", noTerm);
    if (m_isFirst)
        m_parsed.triples.push_back({m_header, "rdf:type"_term, "owl:Ontology"_term});
    if (m_isFirst && versionIri)
        m_parsed.triples.push_back({m_header, "owl:versionIRI"_term, versionIri});
}

void ParsedBuilder::import(TermId iri)
{
    m_parsed.triples.push_back({m_header, "owl:imports"_term, iri});
}

void ParsedBuilder::annotate(const Expression& annotation)
{
    m_writer.annotate(m_header, {annotation});
    noteEntities(annotation);
}

void ParsedBuilder::add(const Axiom& axiom)
{
    m_writer.add(axiom);
    for (const Expression& annotation : axiom.annotations)
        noteEntities(annotation);
    if (!axiom.is(Construct::Declaration))
        std::ranges::for_each(axiom.operands, [&](const Expression& operand) { noteEntities(operand); });
}

void ParsedBuilder::noteEntities(const Expression& expression)
{
    for (const auto* parts : {&expression.annotations, &expression.operands}) {
        for (const Expression& part : *parts)
            noteEntities(part);
    }
    if (!isEntity(expression.construct))
        return;
    const TermId entity = expression.term;
    if (entity >= m_kindsSeen.size())
        m_kindsSeen.resize(2 * std::size_t{entity});
    const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(expression.construct));
    if ((m_kindsSeen[entity] & bit) == 0 && !m_terms.isReserved(entity))
        m_parsed.implied.push_back(
            {entity, "rdf:type"_term, forms::find(forms::declarations, expression.construct)->term});
    m_kindsSeen[entity] |= bit;
}

Parsed ParsedBuilder::finish(Prefixes prefixes)
{
    m_parsed.prefixes = std::move(prefixes);
    return std::move(m_parsed);
}

std::string OwlFormat::statements(const Fragment& fragment) const
{
    const Structure structure = structureOf(fragment.graph, fragment.triples);
    refuseUnmapped(structure, fragment.graph.terms());
    return writeAxioms(structure.axioms, fragment);
}

Written OwlFormat::document(const Ontology& ontology, const Progress& progress) const
{
    const Structure structure = structureOf(ontology, progress);
    refuseUnmapped(structure, ontology.terms());
    ParsedBuilder expected(ontology.terms(), {});
    expected.header(structure.iri, structure.versionIri);
    for (const TermId import : structure.imports)
        expected.import(import);
    for (const Expression& annotation : structure.annotations)
        expected.annotate(annotation);
    for (const Axiom& axiom : structure.axioms)
        expected.add(axiom);
    return {writeDocument(structure, ontology.terms(), withStandardPrefixes(ontology.context().prefixes), progress),
            Graph(ontology.own().sharedTerms(), expected.finish({}).triples)};
}

} // namespace axiomat
