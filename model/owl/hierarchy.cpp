#include "model/owl/hierarchy.h"

#include <unordered_set>

namespace axiomat {
namespace {

void add(std::vector<TermId>& to, const std::vector<TermId>& more)
{
    to.insert(to.end(), more.begin(), more.end());
}

/// Leaves the named classes other than `cls`, sorted.
std::vector<TermId> namedOthers(const Ontology& ontology, std::vector<TermId> found, TermId cls)
{
    const Terms& terms = ontology.terms();
    std::erase_if(found, [&](TermId term) { return term == cls || !terms.isIri(term) || terms.isReserved(term); });
    sortUnique(found);
    return found;
}

std::vector<TermId> bothWays(const Graph& graph, TermId node, TermId predicate)
{
    std::vector<TermId> found = graph.objects(node, predicate);
    add(found, graph.subjects(predicate, node));
    return found;
}

/// The triples that lead to the lists of which `item` is a member.
std::vector<Triple> listsWith(const Ontology& ontology, TermId item)
{
    std::vector<Triple> owners;
    for (const TermId cell : ontology.graph().subjects("rdf:first"_term, item))
        std::ranges::copy(ontology.graph().pointingAt(ontology.listHead(cell)), std::back_inserter(owners));
    return owners;
}

/// The nodes one step above or below a class or class expression. An intersection is below its members, a union above.
std::vector<TermId> step(const Ontology& ontology, TermId node, bool upwards)
{
    const Graph& graph = ontology.graph();
    std::vector<TermId> next =
        upwards ? graph.objects(node, "rdfs:subClassOf"_term) : graph.subjects("rdfs:subClassOf"_term, node);
    for (const TermId equivalent : bothWays(graph, node, "owl:equivalentClass"_term)) {
        if (graph.terms().isBlank(equivalent) || graph.terms().isBlank(node))
            next.push_back(equivalent);
    }
    const auto leadsToMembers = [&](TermId connective) { return (connective == "owl:intersectionOf"_term) == upwards; };
    constexpr std::array connectives{"owl:intersectionOf"_term, "owl:unionOf"_term, "owl:disjointUnionOf"_term};
    for (const TermId connective : connectives) {
        for (const TermId list : leadsToMembers(connective) ? graph.objects(node, connective) : std::vector<TermId>())
            add(next, graph.listItems(list));
    }
    for (const Triple& owner : listsWith(ontology, node)) {
        if (std::ranges::count(connectives, owner.predicate) > 0 && !leadsToMembers(owner.predicate))
            next.push_back(owner.subject);
    }
    return next;
}

/// The nearest named classes in one direction, through any anonymous ones between.
std::vector<TermId> neighbours(const Ontology& ontology, TermId cls, bool upwards)
{
    std::vector<TermId> reached = step(ontology, cls, upwards);
    std::unordered_set<TermId> passed;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        if (ontology.terms().isBlank(reached[index]) && passed.insert(reached[index]).second)
            add(reached, step(ontology, reached[index], upwards));
    }
    return namedOthers(ontology, std::move(reached), cls);
}

/// Adds to `seen` all that `next` leads to from `start`, and gives what was new, in the order found.
template <typename Next>
std::vector<TermId> explore(TermId start, std::unordered_set<TermId>& seen, Next next)
{
    std::vector<TermId> found;
    if (seen.insert(start).second)
        found.push_back(start);
    for (std::size_t index = 0; index < found.size(); ++index) {
        for (const TermId each : next(found[index])) {
            if (seen.insert(each).second)
                found.push_back(each);
        }
    }
    return found;
}

} // namespace

std::vector<TermId> assertedParents(const Ontology& ontology, TermId cls)
{
    return neighbours(ontology, cls, true);
}

std::vector<TermId> assertedChildren(const Ontology& ontology, TermId cls)
{
    return neighbours(ontology, cls, false);
}

std::vector<TermId> assertedEquivalents(const Ontology& ontology, TermId cls)
{
    return namedOthers(ontology, bothWays(ontology.graph(), cls, "owl:equivalentClass"_term), cls);
}

std::vector<TermId> assertedAncestors(const Ontology& ontology, TermId cls)
{
    std::unordered_set<TermId> seen;
    std::vector<TermId> ancestors = explore(cls, seen, [&](TermId each) {
        std::vector<TermId> above = assertedParents(ontology, each);
        add(above, assertedEquivalents(ontology, each));
        return above;
    });
    std::ranges::sort(ancestors);
    return ancestors;
}

std::vector<TermId> rootsOf(const Ontology& ontology, const Hierarchy& hierarchy)
{
    const auto childrenOf = [&](TermId cls) { return hierarchy.children(ontology, cls); };
    const std::vector<TermId> members = hierarchy.members(ontology);
    std::vector<TermId> roots;
    std::unordered_set<TermId> shown;
    for (const TermId cls : members) {
        if (hierarchy.parents(ontology, cls).empty()) {
            roots.push_back(cls);
            explore(cls, shown, childrenOf);
        }
    }
    // What is left lies in or below cycles. Of the starts, those that no later start leads to lie in the topmost ones.
    std::vector<TermId> starts;
    std::unordered_set<TermId> covered = shown;
    for (const TermId cls : members) {
        if (!explore(cls, covered, childrenOf).empty())
            starts.push_back(cls);
    }
    for (auto start = starts.rbegin(); start != starts.rend(); ++start) {
        if (!explore(*start, shown, childrenOf).empty())
            roots.push_back(*start);
    }
    std::ranges::sort(roots);
    return roots;
}

bool isDefined(const Ontology& ontology, TermId cls)
{
    const Graph& graph = ontology.graph();
    constexpr std::array definers{"owl:intersectionOf"_term, "owl:unionOf"_term, "owl:disjointUnionOf"_term,
                                  "owl:oneOf"_term, "owl:complementOf"_term};
    return !bothWays(graph, cls, "owl:equivalentClass"_term).empty() ||
           std::ranges::any_of(definers, [&](TermId predicate) { return graph.object(cls, predicate) != noTerm; });
}

std::vector<TermId> assertedInstances(const Ontology& ontology, TermId cls)
{
    return ontology.graph().subjects("rdf:type"_term, cls);
}

bool touchesHierarchy(const ChangeSet& change)
{
    const auto touches = [](const Triple& triple) {
        switch (triple.predicate) {
        case "rdfs:subClassOf"_term:
        case "owl:equivalentClass"_term:
        case "owl:intersectionOf"_term:
        case "owl:unionOf"_term:
        case "owl:disjointUnionOf"_term:
        case "skos:broader"_term:
        case "skos:narrower"_term:
        case "owl:deprecated"_term: return true;
        case "rdf:type"_term:
            return triple.object == "owl:Class"_term || triple.object == "rdfs:Class"_term ||
                   triple.object == "skos:Concept"_term;
        default: return false;
        }
    };
    return std::ranges::any_of(change.added, touches) || std::ranges::any_of(change.removed, touches);
}

} // namespace axiomat
