#include "model/reasoning/koncluderestrictions.h"

#include <algorithm>

namespace axiomat {
namespace {

using enum Construct;

TermId nameIn(const Expression& property)
{
    return property.is(ObjectInverseOf) ? property[0].term : property.term;
}

bool isChain(const Expression& node)
{
    return node.is(SubObjectPropertyOf) && node[0].operands.size() > 1;
}

} // namespace

GlobalRestrictions::GlobalRestrictions(std::span<const Axiom* const> axioms)
{
    std::vector<TermId> composite;
    for (const Axiom* axiom : axioms) {
        const std::vector<Expression>& operands = axiom->operands;
        if (axiom->is(SubObjectPropertyOf)) {
            forEachLeaf(operands[0], [&](const Expression& step) { m_uppers.emplace(step.term, nameIn(operands[1])); });
        } else if (axiom->is(EquivalentObjectProperties) || axiom->is(InverseObjectProperties)) {
            for (std::size_t index = 0; index < operands.size(); ++index)
                m_uppers.emplace(nameIn(operands[index]), nameIn(operands[(index + 1) % operands.size()]));
        }
        if (axiom->is(TransitiveObjectProperty) || isChain(*axiom))
            composite.push_back(nameIn(operands.back()));
    }
    for (const TermId property : composite)
        addUpwards(property, m_composite);
}

void GlobalRestrictions::addUpwards(TermId property, std::unordered_set<TermId>& found) const
{
    for (std::vector<TermId> pending{property}; !pending.empty();) {
        const TermId next = pending.back();
        pending.pop_back();
        if (!found.insert(next).second)
            continue;
        for (auto [edge, end] = m_uppers.equal_range(next); edge != end; ++edge)
            pending.push_back(edge->second);
    }
}

/// The result may be the first or the last step, or both steps of two. No other step may depend on it.
bool GlobalRestrictions::isIrregular(const Axiom& chainAxiom) const
{
    std::span<const Expression> steps = chainAxiom[0].operands;
    const Expression& result = chainAxiom[1];
    if (steps.size() == 2 && steps[0] == result && steps[1] == result)
        return false;
    if (steps.front() == result)
        steps = steps.subspan(1);
    else if (steps.back() == result)
        steps = steps.first(steps.size() - 1);
    std::unordered_set<TermId> dependent;
    addUpwards(nameIn(result), dependent);
    return std::ranges::any_of(steps, [&](const Expression& step) { return dependent.contains(nameIn(step)); });
}

bool GlobalRestrictions::areBrokenBy(const Expression& node) const
{
    const auto isComposite = [&](const Expression& property) { return m_composite.contains(nameIn(property)); };
    switch (node.construct) {
    case ObjectMinCardinality:
    case ObjectMaxCardinality:
    case ObjectExactCardinality: return isComposite(node[1]);
    case ObjectHasSelf:
    case FunctionalObjectProperty:
    case InverseFunctionalObjectProperty:
    case IrreflexiveObjectProperty:
    case AsymmetricObjectProperty:
    case DisjointObjectProperties: return std::ranges::any_of(node.operands, isComposite);
    default: return isChain(node) && isIrregular(node);
    }
}

} // namespace axiomat
