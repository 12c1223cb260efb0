#include "learners/concepts/recommended/finds.h"
#include "learners/ml/mixture.h"
#include "learners/text/segments.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace axiomat::discovery {

namespace {

constexpr std::size_t mostClusters = 10;
constexpr std::size_t mostConditions = 5;
/// The clusters of other numbers than the best are coarser and finer views, and rank behind.
constexpr double otherViewPlainness = 0.35;

/// Which kinds of word a label has, as bits: numbers, capitals only, capitalised, and lower case.
std::uint32_t shapeOf(std::string_view label)
{
    std::uint32_t shape = 0;
    for (const TextSpan span : wordsIn(label)) {
        const QString word = toQString(span.in(label));
        shape |= word.front().isDigit() ? 1 : !word.front().isUpper() ? 8 : word.size() > 1 && word.isUpper() ? 2 : 4;
    }
    return shape;
}
constexpr std::uint32_t shapeCount = 16;

/// The individuals without a class, those with the same traits together.
struct Unclassified {
    std::vector<Individual> all;
    std::vector<std::size_t> setOf; ///< by position in `all`
    std::vector<TraitSet> sets;
    std::size_t traitCount = shapeCount;

    explicit Unclassified(const Census& census)
    {
        const Names names(*census.data.ontology);
        std::map<TraitId, std::uint32_t> numbers;
        std::map<std::vector<std::uint32_t>, std::size_t> positions;
        for (Individual individual = 0; individual < census.data.size(); ++individual) {
            if (!census.data.types[individual].empty())
                continue;
            std::vector<std::uint32_t> traits;
            for (const TraitId trait : census.traits.of(individual)) {
                if (const Trait::Kind kind = census.traits.all()[trait].kind;
                    kind == Trait::Kind::Link || kind == Trait::Kind::HasValue)
                    traits.push_back(numbers.try_emplace(trait, shapeCount + numbers.size()).first->second);
            }
            if (traits.empty())
                continue;
            if (const TermId label = names.labelLiteral(census.data.individuals[individual]))
                traits.push_back(shapeOf(census.data.ontology->terms().text(label)));
            const auto [known, isNew] = positions.try_emplace(traits, sets.size());
            if (isNew)
                sets.push_back({std::move(traits), 0});
            ++sets[known->second].count;
            setOf.push_back(known->second);
            all.push_back(individual);
        }
        traitCount += numbers.size();
    }
};

/// A union of the few traits that take in most members and fewest others.
void describe(const Census& census, const TraitCounts& counts, Find& find)
{
    const std::vector<Individual>& members = find.found.members;
    std::vector<Individual> uncovered = members;
    std::vector<Expression> conditions;
    while (conditions.size() < mostConditions && !uncovered.empty()) {
        const TraitCounts left(census.traits, uncovered);
        const auto worthOf = [&](const std::pair<TraitId, double>& entry) {
            return entry.second * std::pow(std::min(1.0, counts.of(entry.first) / census.everyone.of(entry.first)), 3) *
                   census.traits.plainnessOf(entry.first);
        };
        const auto best = std::ranges::max_element(left.counts, {}, worthOf);
        if (best == left.counts.end() || (!conditions.empty() && worthOf(*best) < 0.02 * counts.size))
            break;
        const TraitId trait = best->first;
        conditions.push_back(census.traits.expressionOf(trait));
        const double inside = std::min(counts.of(trait), census.everyone.of(trait));
        find.found.evidence.append({"trait", Tr::tr("What they share"),
                                    Tr::tr("%1 of them meet “%2”, and %3 of all who do are among them.")
                                        .arg(percentOf(inside, counts.size), census.traits.textOf(trait),
                                             percentOf(inside, census.everyone.of(trait))),
                                    inside / counts.size, worthOf(*best) / counts.size});
        std::erase_if(uncovered,
                      [&](Individual member) { return std::ranges::binary_search(census.traits.of(member), trait); });
    }
    find.found.definition =
        conditions.size() == 1 ? conditions.front() : Expression{Construct::ObjectUnionOf, noTerm, conditions, {}};
}

/// The number of clusters after which the likelihood's rise slackens most, among those that are worth their parameters.
std::size_t elbowOf(const std::vector<Partition>& partitions)
{
    std::size_t best = partitions.size() - 1;
    double sharpest = 0;
    for (std::size_t index = 1; index + 1 < partitions.size(); ++index) {
        const double before = partitions[index].logLikelihood - partitions[index - 1].logLikelihood;
        const double after = partitions[index + 1].logLikelihood - partitions[index].logLikelihood;
        if (before / after > std::max(sharpest, 2.0)) {
            sharpest = before / after;
            best = index;
        }
    }
    return best;
}

} // namespace

std::vector<Find> findGroups(const Census& census, unsigned seed, const Progress& progress)
{
    const Unclassified unclassified(census);
    if (unclassified.all.size() < census.leastMembers)
        return {};
    std::vector<Partition> partitions;
    while (partitions.size() < std::min(mostClusters, unclassified.sets.size())) {
        progress.report(Tr::tr("Grouping the individuals that have no class"),
                        static_cast<double>(partitions.size()) / mostClusters);
        Partition next =
            partitionByTraits(unclassified.sets, unclassified.traitCount, partitions.size() + 1, seed, progress);
        // Akaike's criterion: a cluster must gain as much as it has parameters, of which about half are used.
        if (!partitions.empty() && next.logLikelihood - partitions.back().logLikelihood <
                                       static_cast<double>(unclassified.traitCount - shapeCount) / 2)
            break;
        partitions.push_back(std::move(next));
    }
    const std::size_t best = elbowOf(partitions);
    std::vector<Find> finds;
    for (std::size_t index = best > 1 ? best - 1 : best; index < std::min(partitions.size(), best + 3); ++index) {
        std::vector<std::vector<Individual>> clusters(index + 1);
        for (std::size_t position = 0; position < unclassified.all.size(); ++position)
            clusters[partitions[index].clusterOf[unclassified.setOf[position]]].push_back(unclassified.all[position]);
        std::erase_if(clusters,
                      [&](const std::vector<Individual>& members) { return members.size() < census.leastMembers; });
        for (std::vector<Individual>& members : clusters) {
            progress.checkStop();
            Find& find = finds.emplace_back(
                Find{{.kind = FoundConcept::Kind::Group, .isExact = false, .members = std::move(members)}});
            const TraitCounts counts(census.traits, find.found.members);
            // That they have no class at all is worth a bit each.
            find.bits = counts.size + bitsExplained(census.traits, counts, census.everyone);
            find.plainness = index == best ? 1 : otherViewPlainness;
            describe(census, counts, find);
        }
    }
    return finds;
}

} // namespace axiomat::discovery
