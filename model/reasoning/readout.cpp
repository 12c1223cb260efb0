#include "model/reasoning/readout.h"

#include "model/base/parallel.h"

namespace axiomat {
namespace {

using namespace calculus;

/// The context of the same class or individual in another saturation; an empty one if it is not there.
const Context& counterpart(const Saturation& other, const Concept& named)
{
    static const Context none;
    const ConceptId* id = other.concepts.find(named.shape, named.term);
    return id ? other[*id] : none;
}

/// Whether a class is unsatisfiable because it is below, or must be related to, another unsatisfiable class.
bool isDerived(const Saturation& saturation, ConceptId id)
{
    bool found = false;
    const auto check = [&](ConceptId other) {
        found = found || (saturation.concepts[other].shape == Shape::Class && saturation[other].isEmpty() &&
                          !saturation[other].has(id));
    };
    saturation[id].subsumers.forEach(check);
    saturation[id].successors.forEach([&](Link link) {
        if (!found && saturation[endOf(link)].isEmpty())
            saturation[endOf(link)].subsumers.forEach(check);
    });
    return found;
}

void sortByIri(const Terms& terms, std::vector<TermId>& entities)
{
    std::ranges::sort(entities, [&](TermId a, TermId b) { return terms.compare(a, b) < 0; });
}

bool isSatisfiableClass(const Saturation& saturation, ConceptId id)
{
    return saturation.concepts[id].shape == Shape::Class && !saturation[id].isEmpty();
}

void addDirectEdges(const Saturation& saturation, ConceptId id, std::vector<Taxonomy::Edge>& edges)
{
    std::vector<ConceptId> above;
    saturation[id].subsumers.forEach([&](ConceptId other) {
        if (other != id && saturation.concepts[other].shape == Shape::Class)
            above.push_back(other);
    });
    // A class has all the subsumers of those above it, so this puts it before them.
    std::ranges::sort(above, std::greater(),
                      [&](ConceptId other) { return std::pair(saturation[other].subsumers.size(), other); });
    std::vector<ConceptId> parents;
    const auto isStrictlyBelow = [&](ConceptId lower, ConceptId upper) {
        return saturation[lower].has(upper) && !saturation[upper].has(lower);
    };
    for (const ConceptId other : above) {
        if (saturation[other].has(id))
            edges.push_back({saturation.concepts[id].term, saturation.concepts[other].term});
        else if (std::ranges::none_of(parents, [&](ConceptId parent) { return isStrictlyBelow(parent, other); }))
            parents.push_back(other);
    }
    for (const ConceptId parent : parents) {
        // Beyond EL the order above can be off.
        if (std::ranges::none_of(parents, [&](ConceptId lower) { return isStrictlyBelow(lower, parent); }))
            edges.push_back({saturation.concepts[id].term, saturation.concepts[parent].term});
    }
}

} // namespace

Findings faultsIn(const Saturation& saturation, const Saturation* before, const Terms& terms)
{
    Findings findings{.isConsistent = !saturation.isContradictory()};
    std::vector<TermId> derived;
    for (ConceptId id = 0; id < saturation.concepts.size(); ++id) {
        if (before && !saturation.mayDiffer(id))
            continue;
        const Concept& named = saturation.concepts[id];
        if (named.shape == Shape::Individual && saturation[id].hasOwnClash && terms.isIri(named.term) &&
            !saturation[top].isEmpty())
            findings.individuals.push_back(named.term);
        if (named.shape == Shape::Class && findings.isConsistent && saturation[id].isEmpty() &&
            !(before && counterpart(*before, named).isEmpty()))
            (isDerived(saturation, id) ? derived : findings.unsatisfiable).push_back(named.term);
    }
    for (std::vector<TermId>* part : {&findings.individuals, &findings.unsatisfiable, &derived})
        sortByIri(terms, *part);
    // In a cycle each depends on another, and any of them will do as the root.
    findings.rootCount = std::max<std::size_t>(findings.unsatisfiable.size(), derived.empty() ? 0 : 1);
    findings.unsatisfiable.insert(findings.unsatisfiable.end(), derived.begin(), derived.end());
    return findings;
}

std::vector<std::pair<TermId, TermId>> newlyEquivalent(const Saturation& saturation, const Saturation& before,
                                                       const Terms& terms)
{
    std::vector<std::pair<TermId, TermId>> pairs;
    for (ConceptId id = 0; id < saturation.concepts.size(); ++id) {
        if (!saturation.mayDiffer(id) || !isSatisfiableClass(saturation, id))
            continue;
        const Concept& named = saturation.concepts[id];
        const Context& earlier = counterpart(before, named);
        if (earlier.subsumers.size() == saturation[id].subsumers.size())
            continue;
        saturation[id].subsumers.forEach([&](ConceptId other) {
            const Concept& otherNamed = saturation.concepts[other];
            if (other == id || otherNamed.shape != Shape::Class || !saturation[other].has(id))
                return;
            if (const ConceptId* was = before.concepts.find(Shape::Class, otherNamed.term); !was || !earlier.has(*was))
                pairs.push_back(terms.compare(named.term, otherNamed.term) < 0
                                    ? std::pair(named.term, otherNamed.term)
                                    : std::pair(otherNamed.term, named.term));
        });
    }
    std::ranges::sort(pairs, {},
                      [&](const auto& pair) { return std::pair(terms.text(pair.second), terms.text(pair.first)); });
    pairs.erase(
        std::unique(pairs.begin(), pairs.end(), [](const auto& a, const auto& b) { return a.second == b.second; }),
        pairs.end());
    return pairs;
}

std::vector<Taxonomy::Edge> directSubsumptions(const Saturation& saturation, const Progress& progress)
{
    constexpr std::size_t batchSize = 2048;
    const std::size_t count = saturation.concepts.size();
    std::vector<std::vector<Taxonomy::Edge>> batches(count / batchSize + 1);
    parallelFor(batches.size(), [&](std::size_t batch) {
        progress.checkStop();
        for (auto id = static_cast<ConceptId>(batch * batchSize); id < std::min(count, (batch + 1) * batchSize); ++id) {
            if (isSatisfiableClass(saturation, id))
                addDirectEdges(saturation, id, batches[batch]);
        }
    });
    std::vector<Taxonomy::Edge> edges;
    for (const auto& batch : batches)
        edges.insert(edges.end(), batch.begin(), batch.end());
    return edges;
}

} // namespace axiomat
