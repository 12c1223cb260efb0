#include "learners/disjointness/population.h"

#include "learners/disjointness/stateddisjointness.h"

#include <algorithm>
#include <unordered_map>

namespace axiomat {

namespace {

using Edges = std::vector<Taxonomy::Edge>;

/// Edges from individuals to their classes and their other names. `shift` is added to the ids of individuals, since
/// one IRI may name both a class and an individual.
Edges individualEdges(std::span<const StatedAxiom* const> premises, TermId shift)
{
    std::unordered_map<TermId, std::vector<const Expression*>> domains, ranges;
    for (const StatedAxiom* premise : premises) {
        const Axiom& axiom = premise->axiom;
        const bool isDomain = axiom.is(Construct::ObjectPropertyDomain) || axiom.is(Construct::DataPropertyDomain);
        if ((isDomain || axiom.is(Construct::ObjectPropertyRange)) && isLeaf(axiom[0].construct))
            (isDomain ? domains : ranges)[axiom[0].term].push_back(&axiom[1]);
    }
    Edges edges;
    const auto addType = [&](const Expression& individual, const Expression& type) {
        forEachConjunct(type, [&](const Expression& conjunct) {
            if (conjunct.is(Construct::Class))
                edges.push_back({individual.term + shift, conjunct.term});
        });
    };
    const auto addEnumerated = [&](const Expression& list, const Expression& type) {
        if (list.is(Construct::ObjectOneOf)) {
            for (const Expression& individual : list.operands)
                addType(individual, type);
        }
    };
    for (const StatedAxiom* premise : premises) {
        const Axiom& axiom = premise->axiom;
        switch (axiom.construct) {
        case Construct::ClassAssertion: addType(axiom[1], axiom[0]); break;
        case Construct::EquivalentClasses: addEnumerated(axiom[1], axiom[0]); [[fallthrough]];
        case Construct::SubClassOf: addEnumerated(axiom[0], axiom[1]); break;
        case Construct::ObjectPropertyAssertion:
            for (const Expression* type : ranges[axiom[0].term])
                addType(axiom[2], *type);
            [[fallthrough]];
        case Construct::DataPropertyAssertion:
            for (const Expression* type : domains[axiom[0].term])
                addType(axiom[1], *type);
            break;
        case Construct::SameIndividual:
            for (const Expression& other : axiom.operands) {
                edges.push_back({axiom[0].term + shift, other.term + shift});
                edges.push_back({other.term + shift, axiom[0].term + shift});
            }
            break;
        default: break;
        }
    }
    return edges;
}

} // namespace

std::optional<Taxonomy> withIndividuals(const Taxonomy& taxonomy, std::span<const StatedAxiom* const> premises,
                                        const Terms& terms)
{
    Edges edges = individualEdges(premises, static_cast<TermId>(terms.size()));
    if (edges.empty())
        return std::nullopt;
    std::vector<TermId> vertices;
    for (const Taxonomy::Edge& edge : edges)
        vertices.push_back(edge.child);
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    for (Taxonomy::Node node = 0; node < taxonomy.size(); ++node) {
        const TermId first = taxonomy.members(node).front();
        for (const TermId member : taxonomy.members(node)) {
            vertices.push_back(member);
            if (member != first)
                edges.insert(edges.end(), {{member, first}, {first, member}});
        }
        for (const Taxonomy::Node parent : taxonomy.parents(node))
            edges.push_back({first, taxonomy.members(parent).front()});
    }
    return Taxonomy(vertices, edges);
}

} // namespace axiomat
