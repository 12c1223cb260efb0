#include "model/owl/ontology.h"

#include "model/mapping/axiomreader.h"
#include "model/mapping/forms.h"
#include "model/mapping/typing.h"
#include "model/owl/concepts.h"
#include "model/owl/hierarchy.h"

#include <unordered_map>

namespace axiomat {
namespace {

Graph closureOf(const Graph& own, const std::vector<Import>& imports)
{
    if (imports.empty())
        return own;
    std::vector<Triple> triples = own.triples();
    for (const Import& import : imports)
        triples.insert(triples.end(), import.triples.begin(), import.triples.end());
    return {own.sharedTerms(), std::move(triples)};
}

/// Calls `mark` with the terms that a triple puts where a class may stand.
template <typename Mark>
void markClassPositions(const Graph& graph, const Triple& triple, Mark mark)
{
    const auto [subject, predicate, object] = triple;
    switch (predicate) {
    case "rdf:type"_term:
        if (object == "owl:Class"_term || object == "rdfs:Class"_term || object == "owl:DeprecatedClass"_term)
            mark(subject);
        else if (object == "owl:AllDisjointClasses"_term)
            std::ranges::for_each(graph.listItems(graph.object(subject, "owl:members"_term)), mark);
        else if (object >= knownTerms.size())
            mark(object);
        break;
    case "rdfs:subClassOf"_term:
    case "owl:equivalentClass"_term:
    case "owl:disjointWith"_term:
    case "owl:complementOf"_term: mark(subject); [[fallthrough]];
    case "owl:onClass"_term:
    case "swrl:classPredicate"_term: mark(object); break;
    case "owl:someValuesFrom"_term:
    case "owl:allValuesFrom"_term:
        if (!isPropertyOfKind(graph, graph.object(subject, "owl:onProperty"_term), Construct::DataProperty))
            mark(object);
        break;
    case "rdfs:domain"_term:
    case "rdfs:range"_term:
        if (const auto kind = propertyKind(graph, subject);
            kind != Construct::AnnotationProperty &&
            (kind != Construct::DataProperty || predicate == "rdfs:domain"_term))
            mark(object);
        break;
    case "owl:intersectionOf"_term:
    case "owl:unionOf"_term:
    case "owl:disjointUnionOf"_term:
        mark(subject);
        if (!isDataRange(graph, subject))
            std::ranges::for_each(graph.listItems(object), mark);
        break;
    default: break;
    }
}

std::vector<TermId> findClasses(const Graph& graph)
{
    const Terms& terms = graph.terms();
    std::vector<bool> marked(terms.size());
    graph.forEach(
        [&](const Triple& triple) { markClassPositions(graph, triple, [&](TermId term) { marked[term] = true; }); });
    std::vector<TermId> classes;
    for (TermId term = 0; term < marked.size(); ++term) {
        if (marked[term] && terms.isIri(term) && !terms.isReserved(term) && !isDataRange(graph, term))
            classes.push_back(term);
    }
    return classes;
}

} // namespace

struct Ontology::ClassList {
    std::once_flag computed;
    std::vector<TermId> classes;
};

/// Shared by all snapshots: an edit adds or removes whole lists, and never relinks one.
struct Ontology::ListHeads {
    std::mutex mutex;
    std::unordered_map<TermId, TermId> ofCell;
};

Ontology::Ontology(Graph own, OntologyContext context)
    : m_own(std::move(own)), m_closure(closureOf(m_own, context.imports)),
      m_context(std::make_shared<OntologyContext>(std::move(context))), m_classes(std::make_shared<ClassList>()),
      m_listHeads(std::make_shared<ListHeads>())
{
}

OntologyPtr Ontology::applied(const ChangeSet& change) const
{
    auto next = std::make_shared<Ontology>(*this);
    next->m_own = m_own.applied(change);
    if (m_context->imports.empty()) {
        next->m_closure = next->m_own;
    } else {
        std::vector<Triple> gone = change.removed;
        std::erase_if(gone, [&](const Triple& triple) { return next->importStating(triple) != nullptr; });
        next->m_closure = m_closure.applied(m_closure.effectOf(change.added, std::move(gone)));
    }
    if (touchesHierarchy(change))
        next->m_classes = std::make_shared<ClassList>();
    return next;
}

const Import* Ontology::importStating(const Triple& triple) const
{
    if (m_own.contains(triple))
        return nullptr;
    const auto found = std::ranges::find_if(
        m_context->imports, [&](const Import& import) { return std::ranges::binary_search(import.triples, triple); });
    return found == m_context->imports.end() ? nullptr : &*found;
}

TermId Ontology::header() const
{
    // OWL 1 files also type the ontologies that they refer to.
    const std::vector<TermId> headers = m_own.subjects("rdf:type"_term, "owl:Ontology"_term);
    const auto described = std::ranges::max_element(headers, {}, [&](TermId node) { return m_own.about(node).size(); });
    return described == headers.end() ? noTerm : *described;
}

const std::vector<TermId>& Ontology::classes() const
{
    std::call_once(m_classes->computed, [&] { m_classes->classes = findClasses(m_closure); });
    return m_classes->classes;
}

bool Ontology::isClass(TermId term) const
{
    if (!terms().isIri(term) || terms().isReserved(term))
        return false;
    return m_closure.contains({term, "rdf:type"_term, "owl:Class"_term}) || std::ranges::binary_search(classes(), term);
}

std::vector<TermId> Ontology::declared(Construct kind) const
{
    std::vector<TermId> entities = m_closure.subjects("rdf:type"_term, forms::find(forms::declarations, kind)->term);
    std::erase_if(entities, [&](TermId term) { return !terms().isIri(term); });
    return entities;
}

Construct Ontology::kindOf(TermId term) const
{
    if (!terms().isIri(term))
        return annotationValue(terms(), term).construct;
    for (const forms::Form& form : forms::declarations) {
        if (m_closure.contains({term, "rdf:type"_term, form.term}))
            return form.construct;
    }
    if (term == "owl:Thing"_term || term == "owl:Nothing"_term || isClass(term))
        return Construct::Class;
    if (isDataRange(m_closure, term))
        return Construct::Datatype;
    if (const auto kind = propertyKind(m_closure, term))
        return *kind;
    const bool hasClass = std::ranges::any_of(m_closure.objects(term, "rdf:type"_term), [&](TermId type) {
        return type == "owl:Thing"_term || !terms().isReserved(type);
    });
    return hasClass || isConcept(*this, term) ? Construct::NamedIndividual : Construct::Iri;
}

bool Ontology::isDeprecated(TermId entity) const
{
    const auto isTrue = [&](TermId value) {
        return terms().text(value) == "1" || terms().string(value).compare(u"true", Qt::CaseInsensitive) == 0;
    };
    return std::ranges::any_of(m_closure.objects(entity, "owl:deprecated"_term), isTrue) ||
           m_closure.contains({entity, "rdf:type"_term, "owl:DeprecatedClass"_term}) ||
           m_closure.contains({entity, "rdf:type"_term, "owl:DeprecatedProperty"_term});
}

TermId Ontology::listHead(TermId cell) const
{
    const std::scoped_lock lock(m_listHeads->mutex);
    std::vector<TermId> walked;
    TermId head = cell;
    // Noting each cell at once also ends the walk in a cyclic list.
    while (m_listHeads->ofCell.try_emplace(head, head).second) {
        walked.push_back(head);
        const std::vector<TermId> before = m_closure.subjects("rdf:rest"_term, head);
        head = before.empty() ? head : before.front();
    }
    head = m_listHeads->ofCell[head];
    for (const TermId each : walked)
        m_listHeads->ofCell[each] = head;
    return head;
}

std::vector<Axiom> Ontology::axiomsAbout(TermId entity) const
{
    std::vector<Triple> heads = m_closure.about(entity);
    for (const Triple& use : m_closure.pointingAt(entity)) {
        if (use.predicate != "rdf:first"_term) {
            if (!isUserPredicate(terms(), use.predicate) ||
                isPropertyOfKind(m_closure, use.predicate, Construct::ObjectProperty))
                heads.push_back(use);
            continue;
        }
        for (const Triple& owner : m_closure.pointingAt(listHead(use.subject))) {
            if (owner.predicate == "owl:members"_term || owner.predicate == "owl:distinctMembers"_term)
                heads.push_back({owner.subject, "rdf:type"_term, m_closure.object(owner.subject, "rdf:type"_term)});
            else if (owner.predicate == "owl:disjointUnionOf"_term)
                heads.push_back(owner);
        }
    }
    sortUnique(heads);
    AxiomReader reader(m_closure);
    std::vector<Axiom> axioms;
    for (const Triple& head : heads)
        std::ranges::move(reader.axioms(head), std::back_inserter(axioms));
    return axioms;
}

LogicalAxioms Ontology::statedAxioms(const Progress& progress) const
{
    std::unordered_map<TermId, bool> isAnnotationProperty;
    AxiomReader reader(m_closure);
    LogicalAxioms found;
    m_closure.forEach([&](const Triple& triple) {
        // Most triples of a large ontology are annotations, which are not worth building.
        if (isUserPredicate(terms(), triple.predicate)) {
            const auto [known, isNew] = isAnnotationProperty.try_emplace(triple.predicate);
            if (isNew)
                known->second = propertyKind(m_closure, triple.predicate).value_or(Construct::AnnotationProperty) ==
                                Construct::AnnotationProperty;
            if (known->second)
                return;
        }
        if (auto axiom = reader.bareAxiom(triple); axiom && isLogicalAxiom(axiom->construct))
            found.axioms.push_back({std::move(*axiom), triple});
        found.malformed += reader.wasMalformed() ? 1 : 0;
        progress.checkStop();
    });
    return found;
}

} // namespace axiomat
