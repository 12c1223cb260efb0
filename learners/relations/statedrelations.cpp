#include "learners/relations/statedrelations.h"

#include <algorithm>

namespace axiomat {

StatedRelations::StatedRelations(const Reasoner& reasoner, const MentionIndex& index, const Progress& progress)
    : m_taxonomy(index.taxonomy())
{
    for (const StatedAxiom* premise : reasoner.premises()) {
        progress.checkStop();
        readAxiom(premise->axiom);
    }
    for (const auto& [property, ends] : m_ends) {
        for (const Item domain : ends.domains) {
            for (const Item range : ends.ranges)
                m_endPairs.insert(std::minmax(domain, range));
        }
    }
    for (const Item node : index.concepts()) {
        progress.checkStop();
        // Parents have higher numbers, so the set is walked while it grows.
        std::set<Item> above{node};
        for (const Item ancestor : above) {
            above.insert(m_taxonomy.parents(ancestor).begin(), m_taxonomy.parents(ancestor).end());
            if (const auto stated = m_statedFillers.find(ancestor); stated != m_statedFillers.end())
                std::ranges::copy(stated->second, std::back_inserter(m_fillers[node]));
        }
    }
}

void StatedRelations::readAxiom(const Axiom& axiom)
{
    const auto restrict = [&](const Expression& subject) {
        const auto node = subject.is(Construct::Class) ? m_taxonomy.nodeOf(subject.term) : std::nullopt;
        for (std::size_t position = 0; node && position < axiom.operands.size(); ++position)
            addFillers(*node, axiom[position]);
    };
    const auto isNamed = [&](std::size_t position) { return axiom[position].is(Construct::ObjectProperty); };
    if (axiom.is(Construct::SubClassOf)) {
        restrict(axiom[0]);
    } else if (axiom.is(Construct::EquivalentClasses)) {
        std::ranges::for_each(axiom.operands, restrict);
    } else if (axiom.is(Construct::ObjectPropertyDomain) && isNamed(0)) {
        addNamedClasses(axiom[1], m_ends[axiom[0].term].domains);
    } else if (axiom.is(Construct::ObjectPropertyRange) && isNamed(0)) {
        addNamedClasses(axiom[1], m_ends[axiom[0].term].ranges);
    } else if (axiom.is(Construct::SubObjectPropertyOf) && isNamed(0) && isNamed(1)) {
        m_sources.emplace(axiom[0].term, std::pair(axiom[1].term, false));
    } else if (axiom.is(Construct::InverseObjectProperties) && isNamed(0) && isNamed(1)) {
        m_sources.emplace(axiom[0].term, std::pair(axiom[1].term, true));
        m_sources.emplace(axiom[1].term, std::pair(axiom[0].term, true));
    }
}

void StatedRelations::addFillers(Item node, const Expression& expression)
{
    switch (expression.construct) {
    case Construct::ObjectIntersectionOf:
        for (const Expression& operand : expression.operands)
            addFillers(node, operand);
        break;
    case Construct::ObjectSomeValuesFrom:
    case Construct::ObjectAllValuesFrom:
    case Construct::ObjectMinCardinality:
    case Construct::ObjectMaxCardinality:
    case Construct::ObjectExactCardinality: addNamedClasses(expression.operands.back(), m_statedFillers[node]); break;
    default: break;
    }
}

void StatedRelations::addNamedClasses(const Expression& expression, Itemset& nodes) const
{
    if (expression.is(Construct::ObjectUnionOf) || expression.is(Construct::ObjectIntersectionOf)) {
        for (const Expression& operand : expression.operands)
            addNamedClasses(operand, nodes);
    } else if (const auto node = expression.is(Construct::Class) ? m_taxonomy.nodeOf(expression.term) : std::nullopt) {
        nodes.push_back(*node);
    }
}

bool StatedRelations::restricts(Item subject, Item object) const
{
    const auto fillers = m_fillers.find(subject);
    return fillers != m_fillers.end() &&
           std::ranges::any_of(fillers->second, [&](Item filler) { return m_taxonomy.subsumes(object, filler); });
}

bool StatedRelations::relates(ItemPair concepts) const
{
    return restricts(concepts.first, concepts.second) || restricts(concepts.second, concepts.first) ||
           m_endPairs.contains(concepts);
}

StatedRelations::Ends StatedRelations::endsOf(TermId property) const
{
    Ends ends;
    std::set<std::pair<TermId, bool>> seen;
    for (std::vector<std::pair<TermId, bool>> pending{{property, false}}; !pending.empty();) {
        const auto [source, isTurned] = pending.back();
        pending.pop_back();
        if (!seen.emplace(source, isTurned).second)
            continue;
        if (const auto stated = m_ends.find(source); stated != m_ends.end()) {
            std::ranges::copy(stated->second.domains, std::back_inserter(isTurned ? ends.ranges : ends.domains));
            std::ranges::copy(stated->second.ranges, std::back_inserter(isTurned ? ends.domains : ends.ranges));
        }
        for (auto [next, end] = m_sources.equal_range(source); next != end; ++next)
            pending.emplace_back(next->second.first, next->second.second != isTurned);
    }
    return ends;
}

} // namespace axiomat
