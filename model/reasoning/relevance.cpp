#include "model/reasoning/relevance.h"

#include <unordered_set>

namespace axiomat {
namespace {

using enum Construct;
using Entities = std::unordered_set<TermId>;

/// Whether a class or property expression is surely empty when all entities outside `kept` are.
bool isEmpty(const Expression& expression, const Entities& kept)
{
    const auto empty = [&](const Expression& operand) { return isEmpty(operand, kept); };
    switch (expression.construct) {
    case Class:
    case ObjectProperty:
    case DataProperty:
        return !kept.contains(expression.term) && expression.term != "owl:Thing"_term &&
               expression.term != "owl:topObjectProperty"_term && expression.term != "owl:topDataProperty"_term;
    case ObjectUnionOf: return std::ranges::all_of(expression.operands, empty);
    case ObjectMinCardinality:
    case ObjectExactCardinality:
    case DataMinCardinality:
    case DataExactCardinality: return expression[0].term > 0 && std::ranges::any_of(expression.operands, empty);
    case ObjectInverseOf:
    case ObjectPropertyChain:
    case ObjectIntersectionOf:
    case ObjectSomeValuesFrom:
    case ObjectHasValue:
    case ObjectHasSelf:
    case DataSomeValuesFrom:
    case DataHasValue: return std::ranges::any_of(expression.operands, empty);
    default: return false;
    }
}

/// Whether the axiom then holds trivially.
bool isLocal(const Axiom& axiom, const Entities& kept)
{
    const auto inhabited =
        std::ranges::count_if(axiom.operands, [&](const Expression& operand) { return !isEmpty(operand, kept); });
    switch (axiom.construct) {
    case EquivalentClasses:
    case DisjointUnion:
    case EquivalentObjectProperties:
    case EquivalentDataProperties:
    case InverseObjectProperties: return inhabited == 0;
    case DisjointClasses:
    case DisjointObjectProperties:
    case DisjointDataProperties: return inhabited <= 1;
    case ClassAssertion:
    case ObjectPropertyAssertion:
    case DataPropertyAssertion:
    case ReflexiveObjectProperty: return false;
    default: return isEmpty(axiom[0], kept);
    }
}

template <typename Visit>
void forEachEntity(const Axiom& axiom, Visit visit)
{
    forEachLeaf(axiom, [&](const Expression& each) {
        if ((isEntity(each.construct) && !each.is(Datatype) && each.term != "owl:Nothing"_term) ||
            each.is(AnonymousIndividual))
            visit(each);
    });
}

bool isAssertion(const Axiom& axiom)
{
    return axiom.construct >= SameIndividual && axiom.construct <= NegativeDataPropertyAssertion;
}

} // namespace

Relevance::Relevance(std::vector<const StatedAxiom*> axioms) : m_axioms(std::move(axioms))
{
    for (std::size_t index = 0; index < m_axioms.size(); ++index) {
        const Axiom& axiom = m_axioms[index]->axiom;
        if (isAssertion(axiom) || !isLocal(axiom, {}))
            m_alwaysRelevant.push_back(index);
        // An assertion is near its individuals, not near its class, which may have a million.
        forEachEntity(axiom, [&](const Expression& entity) {
            if (!isAssertion(axiom) || fits(entity.construct, Sort::Individual))
                m_mentioning[entity.term].push_back(index);
        });
    }
    std::stable_partition(m_alwaysRelevant.begin(), m_alwaysRelevant.end(),
                          [&](std::size_t index) { return !isAssertion(m_axioms[index]->axiom); });
}

std::vector<const StatedAxiom*> Relevance::moduleFor(const Axiom& conclusion) const
{
    std::vector<const StatedAxiom*> found;
    std::vector<bool> isTaken(m_axioms.size());
    Entities kept;
    std::vector<TermId> queue;
    const auto keep = [&](const Expression& entity) {
        if (kept.insert(entity.term).second)
            queue.push_back(entity.term);
    };
    const auto take = [&](std::size_t index) {
        const Axiom& axiom = m_axioms[index]->axiom;
        if (isTaken[index] || (!isAssertion(axiom) && isLocal(axiom, kept)))
            return;
        isTaken[index] = true;
        found.push_back(m_axioms[index]);
        forEachEntity(axiom, keep);
    };
    std::size_t next = 0;
    const auto spread = [&] {
        for (; next < queue.size(); ++next) {
            if (const auto mentioning = m_mentioning.find(queue[next]); mentioning != m_mentioning.end())
                std::ranges::for_each(mentioning->second, take);
        }
    };
    forEachEntity(conclusion, keep);
    spread();
    for (const std::size_t index : m_alwaysRelevant) {
        take(index);
        spread();
    }
    return found;
}

} // namespace axiomat
