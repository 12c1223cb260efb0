#include "learners/concepts/recommended/traits.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/owl/rendering.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <unordered_map>

namespace axiomat::discovery {

namespace {

using Kind = Trait::Kind;

constexpr std::size_t sampleSize = 4000;
/// A numeric property with fewer distinct values is read as a code.
constexpr std::size_t fewestNumbers = 8;
/// Of an individual with more properties, only the first continue a path.
constexpr std::size_t maxOnward = 24;

std::uint64_t keyOf(const Trait& trait)
{
    return static_cast<std::uint64_t>(trait.kind) << 61U | std::uint64_t{trait.isIncoming} << 60U |
           std::uint64_t{trait.property} << 32U | trait.detail;
}

Trait traitOf(std::uint64_t key)
{
    return {static_cast<Kind>(key >> 61U), (key >> 60U & 1U) != 0, static_cast<std::uint32_t>(key >> 32U) & 0xfffffffU,
            static_cast<std::uint32_t>(key)};
}

std::optional<double> numberOf(const Terms& terms, TermId literal)
{
    const TermId type = terms.datatype(literal);
    const std::string_view text = terms.text(literal);
    double number = 0;
    const bool isWhole = std::from_chars(text.begin(), text.end(), number).ptr == text.end() && !text.empty();
    return isWhole && type != noTerm && type != "xsd:string"_term && std::isfinite(number) ? std::optional(number)
                                                                                           : std::nullopt;
}

/// For each numeric property, the literal at which its values part best in two (Otsu 1979); else noTerm.
std::vector<TermId> cutsOf(const InstanceData& data)
{
    const Terms& terms = data.ontology->terms();
    std::vector<std::vector<std::pair<double, TermId>>> numbers(data.dataProperties.size());
    for (const auto& [property, literal] : data.values.items) {
        if (const std::optional<double> number = numberOf(terms, literal))
            numbers[property].emplace_back(*number, literal);
    }
    std::vector<TermId> cuts;
    for (auto& sorted : numbers) {
        std::ranges::sort(sorted, {}, [&](const auto& one) { return std::pair(one.first, terms.text(one.second)); });
        double total = 0, below = 0, best = 0;
        for (const auto& [number, literal] : sorted)
            total += number;
        std::size_t distinct = 1;
        TermId cut = noTerm;
        for (std::size_t next = 1; next < sorted.size(); ++next) {
            below += sorted[next - 1].first;
            if (sorted[next].first == sorted[next - 1].first)
                continue;
            ++distinct;
            const auto lower = static_cast<double>(next), upper = static_cast<double>(sorted.size() - next);
            if (const double spread = lower * upper * std::pow(below / lower - (total - below) / upper, 2);
                spread > best) {
                best = spread;
                cut = sorted[next].second;
            }
        }
        cuts.push_back(distinct >= fewestNumbers ? cut : noTerm);
    }
    return cuts;
}

class Collector {
public:
    Collector(const InstanceData& data, std::size_t leastSupport)
        : m_data(data), m_leastSupport(leastSupport), m_cuts(cutsOf(data))
    {
        for (const bool isIncoming : {false, true}) {
            PerIndividual<std::uint32_t>& onward = m_onward[isIncoming];
            for (Individual individual = 0; individual < data.size(); ++individual) {
                for (const InstanceData::Link& link : (isIncoming ? data.incoming : data.outgoing)[individual]) {
                    const std::size_t count = onward.items.size() - onward.starts.back();
                    if (count == 0 || (onward.items.back() != link.property && count < maxOnward))
                        onward.items.push_back(link.property);
                }
                onward.starts.push_back(onward.items.size());
            }
        }
    }

    std::vector<std::uint64_t> keysOf(Individual individual) const
    {
        std::vector<std::uint64_t> keys;
        for (const bool isIncoming : {false, true}) {
            for (const auto& [property, other] : (isIncoming ? m_data.incoming : m_data.outgoing)[individual]) {
                keys.push_back(keyOf({Kind::Link, isIncoming, property}));
                for (const std::uint32_t cls : m_data.types[other])
                    keys.push_back(keyOf({Kind::LinkToClass, isIncoming, property, cls}));
                for (const std::uint32_t next : m_onward[isIncoming][other])
                    keys.push_back(keyOf({Kind::Path, isIncoming, property, next}));
                if (!isIncoming && m_data.incoming[other].size() >= m_leastSupport &&
                    m_data.ontology->terms().isIri(m_data.individuals[other]))
                    keys.push_back(keyOf({Kind::LinkTo, false, property, other}));
            }
        }
        const Terms& terms = m_data.ontology->terms();
        for (const auto& [property, literal] : m_data.values[individual]) {
            keys.push_back(keyOf({Kind::HasValue, false, property}));
            const TermId cut = m_cuts[property];
            if (const std::optional<double> number = cut ? numberOf(terms, literal) : std::nullopt)
                keys.push_back(
                    keyOf({number >= numberOf(terms, cut) ? Kind::AtLeast : Kind::Below, false, property, cut}));
            else
                keys.push_back(keyOf({Kind::Value, false, property, literal}));
        }
        std::ranges::sort(keys);
        keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
        return {keys.begin(), keys.end()};
    }

private:
    const InstanceData& m_data;
    std::size_t m_leastSupport;
    std::vector<TermId> m_cuts;
    std::array<PerIndividual<std::uint32_t>, 2> m_onward; ///< the properties that lead on, out and in
};

} // namespace

Traits::Traits(const InstanceData& data, std::size_t leastSupport, const Progress& progress) : m_data(data)
{
    progress.report(Tr::tr("Describing the individuals"));
    const Collector collector(data, leastSupport);
    std::vector<std::vector<std::uint64_t>> keys(data.size());
    parallelFor(keys.size(), [&](std::size_t individual) {
        progress.checkStop();
        keys[individual] = collector.keysOf(static_cast<Individual>(individual));
    });
    std::unordered_map<std::uint64_t, std::uint32_t> numbers;
    for (const std::vector<std::uint64_t>& own : keys) {
        for (const std::uint64_t key : own)
            ++numbers[key];
    }
    std::erase_if(numbers, [&](const auto& entry) { return entry.second < leastSupport; });
    for (const auto& [key, support] : numbers)
        m_all.push_back(traitOf(key));
    const Terms& terms = data.ontology->terms();
    std::ranges::sort(m_all, [&](const Trait& left, const Trait& right) {
        const bool byLiteral = left.kind == Kind::Value && right.kind == Kind::Value && left.property == right.property;
        return byLiteral ? std::is_lt(terms.compare(left.detail, right.detail)) : keyOf(left) < keyOf(right);
    });
    for (TraitId trait = 0; trait < m_all.size(); ++trait)
        numbers[keyOf(m_all[trait])] = trait;
    m_holders.resize(m_all.size());
    for (Individual individual = 0; individual < data.size(); ++individual) {
        progress.checkStop();
        for (const std::uint64_t key : std::exchange(keys[individual], {})) {
            if (const auto known = numbers.find(key); known != numbers.end()) {
                m_of.items.push_back(known->second);
                m_holders[known->second].push_back(individual);
            }
        }
        std::sort(m_of.items.begin() + static_cast<std::ptrdiff_t>(m_of.starts.back()), m_of.items.end());
        m_of.starts.push_back(m_of.items.size());
    }
}

Expression Traits::expressionOf(TraitId trait) const
{
    using enum Construct;
    const Trait& own = m_all[trait];
    const auto along = [&](std::uint32_t property) {
        const Expression named = leaf(ObjectProperty, m_data.objectProperties[property]);
        return own.isIncoming ? make(ObjectInverseOf, named) : named;
    };
    const auto data = [&] { return leaf(DataProperty, m_data.dataProperties[own.property]); };
    const Expression thing = namedClass("owl:Thing"_term);
    switch (own.kind) {
    case Kind::Link: return make(ObjectSomeValuesFrom, along(own.property), thing);
    case Kind::LinkToClass:
        return make(ObjectSomeValuesFrom, along(own.property), namedClass(m_data.classes[own.detail]));
    case Kind::Path:
        return make(ObjectSomeValuesFrom, along(own.property), make(ObjectSomeValuesFrom, along(own.detail), thing));
    case Kind::LinkTo:
        return make(ObjectHasValue, along(own.property), leaf(NamedIndividual, m_data.individuals[own.detail]));
    case Kind::HasValue: return make(DataSomeValuesFrom, data(), leaf(Datatype, "rdfs:Literal"_term));
    case Kind::Value: return make(DataHasValue, data(), leaf(Literal, own.detail));
    case Kind::AtLeast:
    case Kind::Below: break;
    }
    const Expression facet = leaf(Iri, own.kind == Kind::AtLeast ? "xsd:minInclusive"_term : "xsd:maxExclusive"_term);
    return make(DataSomeValuesFrom, data(),
                make(DatatypeRestriction, leaf(Datatype, m_data.ontology->terms().datatype(own.detail)),
                     make(FacetRestriction, facet, leaf(Literal, own.detail))));
}

QString Traits::textOf(TraitId trait) const
{
    return manchesterText(Names(*m_data.ontology), expressionOf(trait));
}

double Traits::plainnessOf(TraitId trait) const
{
    const Trait& own = m_all[trait];
    // A property that is followed twice, as from child to grandchild, is one idea.
    const double ofKind = own.kind == Kind::Path ? (own.property == own.detail ? 0.7 : 0.15)
                          : own.kind == Kind::LinkToClass || own.kind == Kind::LinkTo ? 0.3
                                                                                      : 1;
    return ofKind * (own.isIncoming ? 0.8 : 1);
}

TraitCounts::TraitCounts(const Traits& traits, std::span<const Individual> individuals, bool isExact)
    : size(static_cast<double>(individuals.size()))
{
    const std::size_t stride = isExact ? 1 : 1 + individuals.size() / sampleSize;
    std::vector<TraitId> all;
    double sampled = 0;
    for (std::size_t position = 0; position < individuals.size(); position += stride, ++sampled)
        std::ranges::copy(traits.of(individuals[position]), std::back_inserter(all));
    std::ranges::sort(all);
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::upper_bound(first, all.end(), *first);
        counts.emplace_back(*first, static_cast<double>(end - first) * size / sampled);
        first = end;
    }
}

double TraitCounts::of(TraitId trait) const
{
    const auto found = std::ranges::lower_bound(counts, trait, {}, &std::pair<TraitId, double>::first);
    return found != counts.end() && found->first == trait ? found->second : 0;
}

double bitsExplained(const Traits& traits, const TraitCounts& members, const TraitCounts& population)
{
    std::map<std::tuple<bool, bool, std::uint32_t>, double> byProperty;
    for (const auto& [trait, count] : members.counts) {
        const double inside = std::min(1.0, count / members.size),
                     overall = (population.of(trait) + 0.5) / (population.size + 1);
        if (inside <= overall)
            continue;
        const double divergence = inside * std::log2(inside / overall) +
                                  (inside < 1 ? (1 - inside) * std::log2((1 - inside) / (1 - overall)) : 0);
        const Trait& own = traits.all()[trait];
        double& best = byProperty[{own.kind >= Kind::HasValue, own.isIncoming, own.property}];
        // Naming the trait and its share costs something too.
        best = std::max(best, members.size * divergence - std::log2(population.size));
    }
    double bits = 0;
    for (const auto& [property, saved] : byProperty)
        bits += saved;
    return bits;
}

} // namespace axiomat::discovery
