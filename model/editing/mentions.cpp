#include "model/editing/mentions.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/structure.h"
#include "model/mapping/typing.h"
#include "model/owl/names.h"

#include <QFileInfo>
#include <unordered_set>

namespace axiomat {
namespace {

/// Adds the triples of the blank nodes among the subjects, and those that lead to them.
std::vector<Triple> withSurroundings(const Graph& graph, std::vector<Triple> triples)
{
    std::unordered_set<TermId> seen;
    for (std::size_t next = 0; next < triples.size(); ++next) {
        const TermId node = triples[next].subject;
        if (!graph.terms().isBlank(node) || !seen.insert(node).second)
            continue;
        std::ranges::copy(graph.about(node), std::back_inserter(triples));
        std::ranges::copy(graph.pointingAt(node), std::back_inserter(triples));
    }
    sortUnique(triples);
    return triples;
}

bool names(const Expression& expression, TermId term)
{
    bool isFound = false;
    forEachLeaf(expression, [&](const Expression& part) {
        isFound = isFound || (part.term == term && !part.is(Construct::Cardinality));
    });
    return isFound;
}

TermId anchorOf(const Axiom& axiom)
{
    TermId anchor = subjectOf(axiom) ? subjectOf(axiom)->term : noTerm;
    forEachLeaf(axiom, [&](const Expression& part) {
        if (anchor == noTerm && isEntity(part.construct))
            anchor = part.term;
    });
    return anchor;
}

std::vector<StatedAxiom> axiomsAmong(const Graph& graph, std::vector<Triple> triples, TermId term)
{
    AxiomReader reader(graph);
    std::vector<StatedAxiom> found;
    for (const Triple& head : withSurroundings(graph, std::move(triples))) {
        if (std::optional<Axiom> axiom = reader.bareAxiom(head); axiom && names(*axiom, term))
            found.push_back({std::move(*axiom), head});
    }
    return found;
}

std::vector<Triple> triplesAround(const Graph& graph, TermId term)
{
    std::vector<Triple> triples = graph.about(term);
    std::ranges::copy(graph.pointingAt(term), std::back_inserter(triples));
    return triples;
}

} // namespace

std::vector<Triple> triplesWith(const Ontology& ontology, const Graph& graph, TermId term)
{
    std::vector<Triple> triples = triplesAround(graph, term);
    if (propertyKind(ontology.graph(), term) || ontology.kindOf(term) == Construct::Iri)
        std::ranges::copy(graph.withPredicate(term), std::back_inserter(triples));
    sortUnique(triples);
    return triples;
}

std::vector<StatedAxiom> axiomsMentioning(const Ontology& ontology, TermId entity)
{
    return axiomsAmong(ontology.graph(), triplesWith(ontology, ontology.graph(), entity), entity);
}

std::vector<Triple> headsOf(const Ontology& ontology, const Axiom& axiom)
{
    const Terms& terms = ontology.terms();
    const Axiom wanted = canonical(terms, {axiom.construct, noTerm, axiom.operands});
    const TermId anchor = anchorOf(axiom);
    std::vector<Triple> heads;
    for (StatedAxiom& stated : axiomsAmong(ontology.graph(), triplesAround(ontology.graph(), anchor), anchor)) {
        if (stated.axiom.is(wanted.construct) && canonical(terms, std::move(stated.axiom)) == wanted)
            heads.push_back(stated.head);
    }
    return heads;
}

std::vector<Triple> ownHeads(const Ontology& ontology, std::vector<Triple> heads)
{
    const Import* import = heads.empty() ? nullptr : ontology.importStating(heads.front());
    std::erase_if(heads, [&](const Triple& head) { return !ontology.own().contains(head); });
    if (heads.empty()) {
        throw Error(import ? Tr::tr("That is stated in the import %1, which is read-only here. Open that file to "
                                    "change it.")
                                 .arg(QFileInfo(import->path).fileName())
                           : Tr::tr("The ontology does not state that."));
    }
    return heads;
}

void checkIsOwn(const Ontology& ontology, TermId entity)
{
    const QString label = Names(ontology).label(entity);
    if (ontology.terms().isReserved(entity))
        throw Error(Tr::tr("“%1” is part of OWL itself.").arg(label));
    const std::vector<Import>& imports = ontology.context().imports;
    for (const Triple& triple :
         imports.empty() ? std::vector<Triple>() : triplesWith(ontology, ontology.graph(), entity)) {
        for (const Import& import : imports) {
            if (std::ranges::binary_search(import.triples, triple))
                throw Error(
                    Tr::tr("“%1” occurs in the import %2, which is read-only here. Open that file to change it.")
                        .arg(label, QFileInfo(import.path).fileName()));
        }
    }
}

} // namespace axiomat
