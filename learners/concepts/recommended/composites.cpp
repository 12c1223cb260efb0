#include "learners/concepts/recommended/finds.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace axiomat::discovery {

namespace {

/// A class is one of fields if fewer of its members point to anything.
constexpr double mostPointing = 0.1;
/// A key has a field if this many of its members point to one.
constexpr double leastFilled = 0.25;
/// Of a key with more links, only the first are followed to see whether a field is a part's.
constexpr std::size_t mostFollowed = 200;

/// The links by one property from the members of a class to those of another.
struct Usage {
    double links = 0;
    double borrowed = 0; ///< to something that another of the same key's targets points to as well
    double shared = 0;   ///< to something that the same property leads to from elsewhere too
    std::vector<Individual> subjects;
};
using Usages = std::map<std::pair<std::uint32_t, std::uint32_t>, Usage>; ///< by property and class

Usages usagesOf(const InstanceData& data, std::span<const Individual> keys)
{
    Usages usages;
    for (const Individual key : keys) {
        const std::span links = data.outgoing[key];
        std::vector<Individual> ofParts;
        for (const InstanceData::Link& link : links.first(std::min(links.size(), mostFollowed))) {
            const std::span onward = data.outgoing[link.other];
            std::ranges::transform(onward.first(std::min(onward.size(), mostFollowed)), std::back_inserter(ofParts),
                                   &InstanceData::Link::other);
        }
        std::ranges::sort(ofParts);
        for (const auto& [property, other] : links) {
            for (const std::uint32_t cls : data.directTypes[other]) {
                Usage& usage = usages[{property, cls}];
                ++usage.links;
                usage.borrowed += std::ranges::binary_search(ofParts, other);
                const auto incoming = data.incoming[other];
                const auto first = std::ranges::lower_bound(incoming, property, {}, &InstanceData::Link::property);
                usage.shared += incoming.end() - first > 1 && first[1].property == property;
                if (usage.subjects.empty() || usage.subjects.back() != key)
                    usage.subjects.push_back(key);
            }
        }
    }
    return usages;
}

std::optional<Find> compositeOf(const Census& census, std::uint32_t key, const std::vector<Individual>& keys,
                                const std::vector<bool>& isField)
{
    const InstanceData& data = census.data;
    const Names names(*data.ontology);
    Find find{{.kind = FoundConcept::Kind::Composite, .classes = {data.classes[key]}}};
    FoundConcept& found = find.found;
    std::vector<Expression> conditions{namedClass(data.classes[key])};
    found.members = keys;
    const auto size = static_cast<double>(keys.size());
    // Soups that all point to the same few ingredients are no records: a whole has some field to itself.
    bool hasOwnField = false;
    for (const auto& [ends, usage] : usagesOf(data, keys)) {
        const auto filled = static_cast<double>(usage.subjects.size());
        if (filled < leastFilled * size || usage.subjects.size() < 2)
            continue;
        const FoundConcept::Relation relation{data.classes[key], data.objectProperties[ends.first],
                                              data.classes[ends.second]};
        // A field belongs to the lowest key that points to it.
        if (!isField[ends.second] || 2 * usage.borrowed > usage.links) {
            found.external.push_back(relation);
            continue;
        }
        found.internal.push_back(relation);
        hasOwnField |= 2 * usage.shared <= usage.links;
        if (std::ranges::count(found.classes, relation.object) == 0)
            found.classes.push_back(relation.object);
        // Each link is told by the whole, instead of among all individuals.
        find.bits += usage.links * std::log2(census.everyone.size);
        found.evidence.append({"field", Tr::tr("A field of its own"),
                               Tr::tr("%1 of the members of “%2” have a “%3”, by “%4”.")
                                   .arg(percentOf(filled, size), census.labelOf(key), census.labelOf(ends.second),
                                        names.label(relation.property)),
                               filled / size, filled / size});
        if (usage.subjects.size() == keys.size())
            conditions.push_back(make(Construct::ObjectSomeValuesFrom,
                                      leaf(Construct::ObjectProperty, relation.property), namedClass(relation.object)));
    }
    found.definition = conditions.size() == 1 ? conditions.front()
                                              : Expression{Construct::ObjectIntersectionOf, noTerm, conditions, {}};
    return hasOwnField ? std::optional(std::move(find)) : std::nullopt;
}

} // namespace

std::vector<Find> findComposites(const Census& census, const Progress& progress)
{
    const InstanceData& data = census.data;
    std::vector<std::vector<Individual>> directMembers(data.classes.size());
    for (Individual individual = 0; individual < data.size(); ++individual) {
        for (const std::uint32_t cls : data.directTypes[individual])
            directMembers[cls].push_back(individual);
    }
    std::vector<bool> isField;
    for (const std::vector<Individual>& members : census.membersOf) {
        const auto pointing =
            std::ranges::count_if(members, [&](Individual member) { return !data.outgoing[member].empty(); });
        isField.push_back(static_cast<double>(pointing) < mostPointing * static_cast<double>(members.size()));
    }
    std::vector<Find> finds;
    for (std::uint32_t key = 0; key < data.classes.size(); ++key) {
        progress.report(Tr::tr("Looking for wholes and their fields"));
        if (std::optional<Find> find =
                isField[key] ? std::nullopt : compositeOf(census, key, directMembers[key], isField))
            finds.push_back(std::move(*find));
    }
    return finds;
}

} // namespace axiomat::discovery
