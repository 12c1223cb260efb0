#include "model/mapping/structure.h"

#include "model/base/parallel.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/forms.h"

namespace axiomat {
namespace {

using enum Construct;

/// The triples, with what `context` says about the kinds of their terms.
Graph withTypings(std::vector<Triple> triples, const Graph& context)
{
    std::vector<TermId> named;
    for (const Triple& triple : triples)
        named.insert(named.end(), {triple.subject, triple.predicate, triple.object});
    sortUnique(named);
    for (const TermId term : named) {
        for (const TermId type :
             context.terms().isIri(term) ? context.objects(term, "rdf:type"_term) : std::vector<TermId>()) {
            if (type == "swrl:Variable"_term || forms::find(forms::declarations, &forms::Form::term, type))
                triples.push_back({term, "rdf:type"_term, type});
        }
    }
    return {context.sharedTerms(), std::move(triples)};
}

void readAxioms(const Graph& graph, const std::vector<Triple>& heads, TermId header, std::vector<Triple> used,
                Structure& into, const Progress& progress)
{
    constexpr std::size_t batchSize = 1 << 14;
    struct Batch {
        std::vector<Axiom> axioms;
        std::vector<Triple> used;
    };
    std::vector<Batch> batches(heads.size() / batchSize + 1);
    parallelFor(batches.size(), [&](std::size_t index) {
        progress.checkStop();
        AxiomReader reader(graph);
        for (std::size_t at = index * batchSize; at < std::min(heads.size(), (index + 1) * batchSize); ++at) {
            // An ontology that is typed as something more, such as a vocabulary, is also an individual.
            if (heads[at].subject == header && heads[at].predicate != "rdf:type"_term)
                continue;
            std::ranges::move(reader.axioms(heads[at]), std::back_inserter(batches[index].axioms));
            std::ranges::copy(reader.usedTriples(), std::back_inserter(batches[index].used));
        }
    });
    for (Batch& batch : batches) {
        std::ranges::move(std::exchange(batch.axioms, {}), std::back_inserter(into.axioms));
        std::ranges::copy(std::exchange(batch.used, {}), std::back_inserter(used));
    }
    into.unmapped = without(heads, Graph(graph.sharedTerms(), std::move(used)).triples());
}

/// Gives the triples that it used.
std::vector<Triple> readHeader(const Graph& graph, TermId header, Structure& into)
{
    const Terms& terms = graph.terms();
    AxiomReader reader(graph);
    for (Expression& each : reader.annotationsOn(header))
        into.annotations.push_back(canonical(terms, std::move(each)));
    std::ranges::sort(into.annotations,
                      [&](const Expression& a, const Expression& b) { return std::is_lt(compare(terms, a, b)); });
    std::vector<Triple> used(reader.usedTriples().begin(), reader.usedTriples().end());
    used.push_back({header, "rdf:type"_term, "owl:Ontology"_term});
    into.iri = terms.isIri(header) ? header : noTerm;
    if (const TermId version = graph.object(header, "owl:versionIRI"_term); into.iri && terms.isIri(version))
        used.push_back({header, "owl:versionIRI"_term, into.versionIri = version});
    for (const TermId import : graph.objects(header, "owl:imports"_term)) {
        if (!terms.isIri(import))
            continue;
        into.imports.push_back(import);
        used.push_back({header, "owl:imports"_term, import});
    }
    // OWL 1 files also type the ontologies that they refer to, which says nothing more.
    for (const TermId link : {"owl:imports"_term, "owl:priorVersion"_term, "owl:backwardCompatibleWith"_term,
                              "owl:incompatibleWith"_term}) {
        for (const TermId other : graph.objects(header, link))
            used.push_back({other, "rdf:type"_term, "owl:Ontology"_term});
    }
    std::ranges::sort(into.imports, [&](TermId a, TermId b) { return std::is_lt(terms.compare(a, b)); });
    return used;
}

int sectionOf(const Graph& graph, TermId subject)
{
    constexpr std::array order{AnnotationProperty, ObjectProperty, DataProperty, Datatype, Class, NamedIndividual};
    const auto isDeclared = [&](Construct kind) {
        return graph.contains({subject, "rdf:type"_term, forms::find(forms::declarations, kind)->term});
    };
    return static_cast<int>(std::ranges::find_if(order, isDeclared) - order.begin()) + (subject ? 0 : 1);
}

void sortAsProtege(const Graph& graph, std::vector<Axiom>& axioms)
{
    struct Key {
        int section;
        TermId subject;
        Axiom* axiom;
    };
    std::vector<Key> keys;
    for (Axiom& axiom : axioms) {
        const TermId subject = subjectOf(axiom) ? subjectOf(axiom)->term : noTerm;
        keys.push_back(axiom.is(Declaration) ? Key{-1, noTerm, &axiom}
                                             : Key{sectionOf(graph, subject), subject, &axiom});
    }
    const Terms& terms = graph.terms();
    std::ranges::sort(keys, [&](const Key& a, const Key& b) {
        if (a.section != b.section || a.subject != b.subject)
            return a.section != b.section ? a.section < b.section : std::is_lt(terms.compare(a.subject, b.subject));
        if (a.axiom->is(AnnotationAssertion) != b.axiom->is(AnnotationAssertion))
            return a.axiom->is(AnnotationAssertion);
        return std::is_lt(compare(terms, *a.axiom, *b.axiom));
    });
    std::vector<Axiom> sorted;
    sorted.reserve(axioms.size());
    for (const Key& key : keys)
        sorted.push_back(std::move(*key.axiom));
    axioms = std::move(sorted);
}

} // namespace

Structure structureOf(const Ontology& ontology, const Progress& progress)
{
    const std::vector<Triple> triples = ontology.own().triples();
    const Graph graph = ontology.context().imports.empty() ? ontology.own() : withTypings(triples, ontology.graph());
    const TermId header = ontology.header();
    Structure structure;
    readAxioms(graph, triples, header, header ? readHeader(graph, header, structure) : std::vector<Triple>(), structure,
               progress);
    for (Axiom& axiom : structure.axioms)
        axiom = canonical(graph.terms(), std::move(axiom));
    sortAsProtege(graph, structure.axioms);
    structure.axioms.erase(std::unique(structure.axioms.begin(), structure.axioms.end()), structure.axioms.end());
    return structure;
}

Structure structureOf(const Graph& graph, const std::vector<Triple>& triples)
{
    const Graph typed = withTypings(triples, graph);
    // The declaration that an annotation is about may be stated elsewhere, and have come in with the typings.
    std::vector<Triple> heads = triples;
    for (const TermId node : typed.subjects("owl:annotatedProperty"_term, "rdf:type"_term)) {
        if (const Triple about = annotatedTriple(typed, node); typed.contains(about))
            heads.push_back(about);
    }
    sortUnique(heads);
    Structure structure;
    readAxioms(typed, heads, noTerm, {}, structure, {});
    sortAsProtege(typed, structure.axioms);
    return structure;
}

const Expression* subjectOf(const Axiom& axiom)
{
    const Signature& signature = signatureOf(axiom.construct);
    if (axiom.is(DLSafeRule) || (signature.sorts.size() == 1 && axiom.operands.size() > 2))
        return nullptr;
    const bool isAssertion = axiom.is(ClassAssertion) || (signature.sorts.size() == 3 && !axiom.is(HasKey));
    const Expression& subject = axiom[isAssertion || axiom[0].is(ObjectPropertyChain) ? 1 : 0];
    return isLeaf(subject.construct) ? &subject : nullptr;
}

} // namespace axiomat
