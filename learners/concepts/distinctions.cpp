#include "learners/concepts/extension.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace axiomat {
namespace {

struct Trait {
    enum Kind : std::uint32_t { Type, Outgoing, Incoming, HasData, LinkTo, Value };
    Kind kind;
    std::uint32_t subject;   ///< a class or property, by its position in the data
    std::uint32_t value = 0; ///< an individual or a literal
    auto operator<=>(const Trait&) const = default;
};

struct TraitHash {
    std::size_t operator()(const Trait& trait) const
    {
        return qHashMulti(0, int(trait.kind), trait.subject, trait.value);
    }
};

void listTraits(const InstanceData& data, Individual individual, std::vector<Trait>& traits)
{
    traits.clear();
    for (const std::uint32_t cls : data.types[individual])
        traits.push_back({Trait::Type, cls});
    for (const auto& [property, other] : data.outgoing[individual])
        traits.insert(traits.end(), {{Trait::Outgoing, property}, {Trait::LinkTo, property, other}});
    for (const InstanceData::Link& link : data.incoming[individual])
        traits.push_back({Trait::Incoming, link.property});
    for (const auto& [property, literal] : data.values[individual])
        traits.insert(traits.end(), {{Trait::HasData, property}, {Trait::Value, property, literal}});
    std::ranges::sort(traits);
    traits.erase(std::unique(traits.begin(), traits.end()), traits.end());
}

Expression expressionOf(const InstanceData& data, const Trait& trait)
{
    using enum Construct;
    if (trait.kind == Trait::Type)
        return namedClass(data.classes[trait.subject]);
    if (trait.kind == Trait::HasData || trait.kind == Trait::Value) {
        const Expression property = leaf(DataProperty, data.dataProperties[trait.subject]);
        return trait.kind == Trait::Value ? make(DataHasValue, property, leaf(Literal, trait.value))
                                          : make(DataSomeValuesFrom, property, leaf(Datatype, "rdfs:Literal"_term));
    }
    const Expression property = leaf(ObjectProperty, data.objectProperties[trait.subject]);
    if (trait.kind == Trait::LinkTo) {
        const TermId other = data.individuals[trait.value];
        return make(ObjectHasValue, property,
                    leaf(data.ontology->terms().isBlank(other) ? AnonymousIndividual : NamedIndividual, other));
    }
    return make(ObjectSomeValuesFrom, trait.kind == Trait::Incoming ? make(ObjectInverseOf, property) : property,
                namedClass("owl:Thing"_term));
}

} // namespace

struct TraitCensus::Tables {
    std::vector<Trait> traits;
    std::vector<std::uint32_t> totals;
    PerIndividual<std::uint32_t> positions; ///< in `traits`
};

TraitCensus::TraitCensus(const InstanceData& data) : m_data(data)
{
    Tables tables;
    std::unordered_map<Trait, std::uint32_t, TraitHash> known;
    std::vector<Trait> traits;
    for (Individual individual = 0; individual < data.size(); ++individual) {
        listTraits(data, individual, traits);
        for (const Trait& trait : traits) {
            const auto [entry, isNew] = known.try_emplace(trait, static_cast<std::uint32_t>(known.size()));
            if (isNew) {
                tables.traits.push_back(trait);
                tables.totals.push_back(0);
            }
            ++tables.totals[entry->second];
            tables.positions.items.push_back(entry->second);
        }
        tables.positions.starts.push_back(tables.positions.items.size());
    }
    m_tables = std::make_shared<Tables>(std::move(tables));
}

std::vector<Distinction> distinctionsOf(const InstanceData& data, std::span<const Individual> members,
                                        std::size_t limit)
{
    return TraitCensus(data).distinctionsOf(members, limit);
}

std::vector<Distinction> TraitCensus::distinctionsOf(std::span<const Individual> members, std::size_t limit) const
{
    if (members.empty())
        return {};
    std::vector<std::uint32_t> counts(m_tables->traits.size());
    for (const Individual member : members) {
        for (const std::uint32_t position : m_tables->positions[member])
            ++counts[position];
    }

    struct Counts {
        double members = 0;
        double others = 0;
    };
    struct Shares {
        Trait trait;
        Counts of;
        double gap() const { return std::abs(of.members - of.others); }
    };
    const double otherCount = std::max(1.0, double(m_data.size() - members.size()));
    std::vector<Shares> ranked;
    for (std::size_t position = 0; position < counts.size(); ++position) {
        const Shares shares{
            m_tables->traits[position],
            {counts[position] / double(members.size()), (m_tables->totals[position] - counts[position]) / otherCount}};
        if (shares.gap() > 0)
            ranked.push_back(shares);
    }
    const auto last = ranked.begin() + std::ptrdiff_t(std::min(limit, ranked.size()));
    std::partial_sort(ranked.begin(), last, ranked.end(), [](const Shares& left, const Shares& right) {
        return std::tuple(-left.gap(), -left.of.members, left.trait) <
               std::tuple(-right.gap(), -right.of.members, right.trait);
    });
    std::vector<Distinction> distinctions;
    for (const Shares& shares : std::span(ranked.begin(), last))
        distinctions.push_back({expressionOf(m_data, shares.trait), shares.of.members, shares.of.others});
    return distinctions;
}

} // namespace axiomat
