#include "learners/concepts/standing.h"

#include "model/mapping/axiomwriter.h"
#include "model/reasoning/reasoner.h"

#include <set>

namespace axiomat {
namespace {

using enum Construct;
using Kind = FoundConcept::Kind;
using Node = Taxonomy::Node;

std::vector<Triple> schemaOf(const InstanceData& data)
{
    std::vector<bool> isIndividual(data.ontology->terms().size());
    for (const TermId individual : data.individuals)
        isIndividual[individual] = !data.ontology->isClass(individual);
    std::vector<Triple> triples;
    data.ontology->graph().forEach([&](const Triple& triple) {
        if (!isIndividual[triple.subject])
            triples.push_back(triple);
    });
    return triples;
}

/// The taxonomy of the ontology with a stand-in class for each concept, which says nothing new about the others.
class Trial {
public:
    Trial(const InstanceData& data, std::span<const FoundConcept> found, const Progress& progress)
        : m_reasoner(Reasoner::of(withStandIns(data, found), progress)), m_taxonomy(m_reasoner->taxonomy(progress))
    {
    }

    ConceptStanding standingOf(std::size_t index, const FoundConcept& found) const
    {
        const std::optional<Node> node = m_taxonomy.nodeOf(m_standIns[index]);
        if (!node)
            return {};
        ConceptStanding standing{!existingIn(*node) && !m_reasoner->isUnsatisfiable(m_standIns[index]),
                                 direct(nearest(*node, true), true), direct(nearest(*node, false), false)};
        if (found.kind == Kind::Generalisation) {
            standing.children = found.classes;
            if (!found.isExact || found.definition.is(ObjectUnionOf))
                standing.parents = direct(aboveAll(found.classes), true);
        }
        return standing;
    }

private:
    OntologyPtr withStandIns(const InstanceData& data, std::span<const FoundConcept> found)
    {
        Terms& terms = data.ontology->terms();
        std::vector<Triple> triples = schemaOf(data);
        AxiomWriter writer(terms, triples);
        for (const FoundConcept& each : found) {
            const Expression cls = namedClass(terms.iri("urn:axiomat:concept:" + std::to_string(m_standIns.size())));
            m_standIns.push_back(cls.term);
            m_isStandIn.insert(cls.term);
            writer.add(make(Declaration, cls));
            if (each.isExact && each.kind != Kind::Composite)
                writer.add(make(EquivalentClasses, cls, each.definition));
            else if (each.kind == Kind::Specialisation && !each.classes.empty())
                writer.add(make(SubClassOf, cls, namedClass(each.classes.front())));
        }
        return std::make_shared<Ontology>(Graph(data.ontology->own().sharedTerms(), std::move(triples)));
    }

    TermId existingIn(Node node) const
    {
        const std::vector<TermId>& members = m_taxonomy.members(node);
        const auto found = std::ranges::find_if(members, [&](TermId cls) { return !m_isStandIn.contains(cls); });
        return found == members.end() ? noTerm : *found;
    }

    /// The first existing classes on each way up or down.
    std::set<Node> nearest(Node start, bool isUpward) const
    {
        std::set<Node> seen;
        for (std::vector<Node> pending{start}; !pending.empty();) {
            const Node node = pending.back();
            pending.pop_back();
            for (const Node next : isUpward ? m_taxonomy.parents(node) : m_taxonomy.children(node)) {
                if (seen.insert(next).second && !existingIn(next))
                    pending.push_back(next);
            }
        }
        std::erase_if(seen, [&](Node node) { return !existingIn(node); });
        return seen;
    }

    std::set<Node> aboveAll(const std::vector<TermId>& classes) const
    {
        std::set<Node> above;
        for (Node node = 0; node < m_taxonomy.size(); ++node) {
            const auto isBelow = [&](TermId cls) {
                const std::optional<Node> lower = m_taxonomy.nodeOf(cls);
                return lower && lower != node && m_taxonomy.subsumes(node, *lower);
            };
            if (std::ranges::all_of(classes, isBelow) && existingIn(node))
                above.insert(node);
        }
        return above;
    }

    std::vector<TermId> direct(const std::set<Node>& nodes, bool isUpward) const
    {
        std::vector<TermId> classes;
        for (const Node node : nodes) {
            const auto isNearer = [&](Node other) {
                return other != node &&
                       (isUpward ? m_taxonomy.subsumes(node, other) : m_taxonomy.subsumes(other, node));
            };
            if (std::ranges::none_of(nodes, isNearer))
                classes.push_back(existingIn(node));
        }
        return classes;
    }

    std::vector<TermId> m_standIns;
    std::set<TermId> m_isStandIn;
    ReasonerPtr m_reasoner;
    Taxonomy m_taxonomy;
};

} // namespace

std::vector<ConceptStanding> standingsOf(const InstanceData& data, std::span<const FoundConcept> found,
                                         const Progress& progress)
{
    const Trial trial(data, found, progress);
    std::vector<ConceptStanding> standings;
    for (const FoundConcept& each : found)
        standings.push_back(trial.standingOf(standings.size(), each));
    return standings;
}

} // namespace axiomat
