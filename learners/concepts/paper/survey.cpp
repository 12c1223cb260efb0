#include "learners/concepts/paper/survey.h"

#include <algorithm>
#include <map>

namespace axiomat::boemie {

std::vector<MixedVector> vectorsOf(const InstanceData& data)
{
    std::map<std::vector<std::uint32_t>, std::uint32_t> categories;
    std::vector<MixedVector> vectors(data.size());
    for (Individual individual = 0; individual < data.size(); ++individual) {
        const auto types = data.directTypes[individual];
        MixedVector& vector = vectors[individual];
        vector.category =
            categories.try_emplace({types.begin(), types.end()}, static_cast<std::uint32_t>(categories.size()))
                .first->second;
        for (const InstanceData::Link& link : data.outgoing[individual]) {
            if (vector.numbers.empty() || vector.numbers.back().first != link.property)
                vector.numbers.emplace_back(link.property, 0);
            ++vector.numbers.back().second;
        }
    }
    return vectors;
}

Survey::Survey(const InstanceData& instances, Thresholds limits, EmOptions options, Progress reports)
    : data(instances), names(*instances.ontology), thresholds(limits), em(options), progress(std::move(reports)),
      vectors(vectorsOf(instances)), members(instances.classes.size())
{
    for (Individual individual = 0; individual < data.size(); ++individual) {
        for (const std::uint32_t type : data.types[individual])
            members[type].push_back(individual);
    }
}

Expression Survey::some(std::uint32_t property, Expression filler) const
{
    return make(Construct::ObjectSomeValuesFrom, leaf(Construct::ObjectProperty, data.objectProperties[property]),
                std::move(filler));
}

bool Survey::isA(Individual individual, std::uint32_t type) const
{
    return std::ranges::binary_search(data.types[individual], type);
}

std::vector<std::uint32_t> Survey::sharedClasses(std::span<const Individual> individuals) const
{
    if (individuals.empty())
        return {};
    std::vector<std::uint32_t> shared;
    for (const std::uint32_t type : data.types[individuals.front()]) {
        if (std::ranges::all_of(individuals, [&](Individual individual) { return isA(individual, type); }))
            shared.push_back(type);
    }
    return shared;
}

Expression Survey::narrowestClass(std::span<const Individual> individuals) const
{
    const std::vector<std::uint32_t> shared = sharedClasses(individuals);
    if (shared.empty())
        return namedClass("owl:Thing"_term);
    return classAt(std::ranges::min(shared, {}, [&](std::uint32_t type) { return members[type].size(); }));
}

bool Survey::isWorthSplitting(std::size_t count, std::uint32_t type) const
{
    return count > 1 && count < members[type].size() && shareOf(count, members[type].size()) >= thresholds.share;
}

double shareOf(std::size_t part, std::size_t whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

Expression joined(Construct connective, std::vector<Expression> operands)
{
    if (operands.size() > 1)
        return {connective, noTerm, std::move(operands), {}};
    return operands.empty() ? namedClass("owl:Thing"_term) : std::move(operands.front());
}

FoundConcept specialisation(const Survey& survey, std::uint32_t type, Expression condition,
                            std::vector<Individual> members, Evidence evidence)
{
    const double share = shareOf(members.size(), survey.members[type].size());
    evidence.value = share;
    FoundConcept found;
    found.definition = make(Construct::ObjectIntersectionOf, survey.classAt(type), std::move(condition));
    found.classes = {survey.data.classes[type]};
    found.members = std::move(members);
    found.confidence = 0.5 + 0.4 * share * (1 - share);
    found.evidence = {std::move(evidence)};
    return found;
}

} // namespace axiomat::boemie
