#include "learners/concepts/extension.h"

#include "learners/concepts/datarange.h"

#include <algorithm>
#include <unordered_set>

namespace axiomat {
namespace {

using enum Construct;
using Flags = std::vector<bool>; ///< by individual

Flags meeting(const InstanceData& data, const Expression& expression);

/// The size of the list if the term is not in it, which is no item's position.
std::uint32_t positionIn(const std::vector<TermId>& terms, TermId term)
{
    return std::uint32_t(std::ranges::find(terms, term) - terms.begin());
}

template <typename Test>
Flags where(const InstanceData& data, Test test)
{
    Flags flags(data.size());
    for (Individual individual = 0; individual < data.size(); ++individual)
        flags[individual] = test(individual);
    return flags;
}

Flags named(const InstanceData& data, std::span<const Expression> individuals)
{
    std::unordered_set<TermId> names;
    for (const Expression& individual : individuals)
        names.insert(individual.term);
    return where(data, [&](Individual individual) { return names.contains(data.individuals[individual]); });
}

/// For each individual, how many of those that a property leads to are in the filler.
std::vector<std::size_t> linkCounts(const InstanceData& data, const Expression& property, const Expression& filler)
{
    const bool isInverse = property.is(ObjectInverseOf);
    const TermId name = isInverse ? property[0].term : property.term;
    const Flags fillers = meeting(data, filler);
    const bool isTop = name == "owl:topObjectProperty"_term;
    std::vector<std::size_t> counts(data.size(),
                                    isTop ? std::size_t(std::count(fillers.begin(), fillers.end(), true)) : 0);
    const std::uint32_t wanted = positionIn(data.objectProperties, name);
    for (Individual individual = 0; individual < data.size() && !isTop; ++individual) {
        for (const InstanceData::Link& link : (isInverse ? data.incoming : data.outgoing)[individual])
            counts[individual] += link.property == wanted && fillers[link.other] ? 1 : 0;
    }
    return counts;
}

std::vector<std::size_t> valueCounts(const InstanceData& data, const Expression& property, const Expression& range)
{
    std::vector<std::size_t> counts(data.size());
    const std::uint32_t wanted = positionIn(data.dataProperties, property.term);
    for (Individual individual = 0; individual < data.size(); ++individual) {
        for (const auto& [its, literal] : data.values[individual])
            counts[individual] += its == wanted && isInRange(data.ontology->terms(), literal, range) ? 1 : 0;
    }
    return counts;
}

/// Every restriction is a bound on a count: `only C` allows none that is `not C`.
Flags restricted(const InstanceData& data, const Expression& restriction)
{
    const Construct kind = restriction.construct;
    const bool isData = kind >= DataSomeValuesFrom;
    const bool isOnly = kind == ObjectAllValuesFrom || kind == DataAllValuesFrom;
    const bool hasNumber = restriction[0].is(Cardinality);
    const std::size_t property = hasNumber ? 1 : 0;
    Expression filler = isData ? leaf(Datatype, "rdfs:Literal"_term) : namedClass("owl:Thing"_term);
    if (restriction.operands.size() > property + 1)
        filler = restriction[property + 1];
    if (isOnly)
        filler = make(isData ? DataComplementOf : ObjectComplementOf, filler);
    const std::vector<std::size_t> counts = (isData ? valueCounts : linkCounts)(data, restriction[property], filler);

    const std::size_t bound = hasNumber ? restriction[0].term : isOnly ? 0 : 1;
    const bool isExact = kind == ObjectExactCardinality || kind == DataExactCardinality;
    const bool isMost = isOnly || kind == ObjectMaxCardinality || kind == DataMaxCardinality;
    return where(data, [&](Individual individual) {
        return counts[individual] == bound || (!isExact && (counts[individual] < bound) == isMost);
    });
}

Flags combined(const InstanceData& data, const std::vector<Expression>& operands, bool needsAll)
{
    Flags flags(data.size(), needsAll);
    for (const Expression& operand : operands) {
        const Flags next = meeting(data, operand);
        flags = where(data, [&](Individual one) { return next[one] == needsAll ? bool(flags[one]) : !needsAll; });
    }
    return flags;
}

Flags meeting(const InstanceData& data, const Expression& expression)
{
    switch (expression.construct) {
    case Class: {
        const std::uint32_t cls = positionIn(data.classes, expression.term);
        return where(data, [&](Individual individual) {
            return expression.term == "owl:Thing"_term || std::ranges::binary_search(data.types[individual], cls);
        });
    }
    case NamedIndividual:
    case AnonymousIndividual: return named(data, {&expression, 1});
    case ObjectOneOf: return named(data, expression.operands);
    case ObjectIntersectionOf: return combined(data, expression.operands, true);
    case ObjectUnionOf: return combined(data, expression.operands, false);
    case ObjectComplementOf: {
        Flags flags = meeting(data, expression[0]);
        flags.flip();
        return flags;
    }
    case ObjectHasSelf: {
        const TermId name = expression[0].is(ObjectInverseOf) ? expression[0][0].term : expression[0].term;
        const std::uint32_t property = positionIn(data.objectProperties, name);
        return where(data, [&](Individual individual) {
            return name == "owl:topObjectProperty"_term ||
                   std::ranges::binary_search(data.outgoing[individual], InstanceData::Link{property, individual});
        });
    }
    default: return restricted(data, expression);
    }
}

} // namespace

std::vector<Individual> membersOf(const InstanceData& data, const Expression& definition)
{
    const Flags flags = meeting(data, definition);
    std::vector<Individual> members;
    for (Individual individual = 0; individual < data.size(); ++individual) {
        if (flags[individual])
            members.push_back(individual);
    }
    return members;
}

std::vector<Expression> conditionsOf(const Expression& definition)
{
    if (!definition.is(ObjectIntersectionOf))
        return {definition};
    std::vector<Expression> conditions;
    for (const Expression& operand : definition.operands)
        std::ranges::move(conditionsOf(operand), std::back_inserter(conditions));
    return conditions;
}

std::vector<NearMiss> nearMissesOf(const InstanceData& data, const Expression& definition)
{
    const std::vector<Expression> conditions = conditionsOf(definition);
    if (conditions.size() < 2)
        return {};
    std::vector<std::size_t> failures(data.size());
    std::vector<std::size_t> lastFailed(data.size());
    for (std::size_t condition = 0; condition < conditions.size(); ++condition) {
        const Flags flags = meeting(data, conditions[condition]);
        for (Individual individual = 0; individual < data.size(); ++individual) {
            if (!flags[individual]) {
                ++failures[individual];
                lastFailed[individual] = condition;
            }
        }
    }
    std::vector<NearMiss> misses;
    for (Individual individual = 0; individual < data.size(); ++individual) {
        if (failures[individual] == 1)
            misses.push_back({individual, lastFailed[individual]});
    }
    return misses;
}

} // namespace axiomat
