#include "learners/concepts/recommended/finds.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace axiomat::discovery {

namespace {

/// So many of the most promising are weighed in full.
constexpr std::size_t maxWeighed = 800;
/// A trait that more of a class's members have is the class's own, with some data missing.
constexpr double mostOfAClass = 0.9;
constexpr double allOfAClass = 0.95;

struct Split {
    double promise;
    std::uint32_t cls;
    TraitId trait;
};

/// The trait, other than of the same property, that the members have most in excess of their class.
std::optional<Evidence> companionOf(const Census& census, const Split& split, const TraitCounts& members)
{
    constexpr double leastExcess = 0.15;
    const TraitCounts& population = census.countsOf[split.cls];
    const Trait& own = census.traits.all()[split.trait];
    std::optional<TraitId> best;
    double highest = leastExcess;
    for (const auto& [trait, count] : members.counts) {
        const double excess = (count / members.size - population.of(trait) / population.size) *
                              std::sqrt(census.traits.plainnessOf(trait));
        if (excess > highest && census.traits.all()[trait].property != own.property) {
            highest = excess;
            best = trait;
        }
    }
    if (!best)
        return std::nullopt;
    return Evidence{"companion", Tr::tr("What goes with it"),
                    Tr::tr("%1 of them also meet “%2”, against %3 of the whole class.")
                        .arg(percentOf(members.of(*best), members.size), census.traits.textOf(*best),
                             percentOf(population.of(*best), population.size)),
                    members.of(*best) / members.size, highest};
}

Find specialisationOf(const Census& census, const Split& split)
{
    Find find{.plainness = census.traits.plainnessOf(split.trait), .text = census.traits.textOf(split.trait)};
    FoundConcept& found = find.found;
    found.classes = {census.data.classes[split.cls]};
    found.definition = make(Construct::ObjectIntersectionOf, namedClass(found.classes.front()),
                            census.traits.expressionOf(split.trait));
    std::ranges::set_intersection(census.membersOf[split.cls], census.traits.holdersOf(split.trait),
                                  std::back_inserter(found.members));
    const TraitCounts members(census.traits, found.members);
    const TraitCounts& population = census.countsOf[split.cls];
    find.bits = bitsExplained(census.traits, members, population);
    found.evidence.append({"condition", Tr::tr("Part of a class"),
                           Tr::tr("%1 of the members of “%2” meet “%3”.")
                               .arg(percentOf(members.size, population.size), census.labelOf(split.cls), find.text),
                           members.size / population.size, 1});
    if (const std::optional<Evidence> companion = companionOf(census, split, members))
        found.evidence.append(*companion);
    return find;
}

/// Whether one of the classes lies above all the others, so that it generalises them already.
bool hasOwnTop(const Census& census, const std::vector<std::uint32_t>& classes)
{
    const auto sizeOf = [&](std::uint32_t cls) { return census.membersOf[cls].size(); };
    const std::uint32_t largest = std::ranges::max(classes, {}, sizeOf);
    return std::ranges::all_of(classes, [&](std::uint32_t cls) {
        return std::ranges::includes(census.membersOf[largest], census.membersOf[cls]);
    });
}

Find generalisationOf(const Census& census, TraitId trait, const std::vector<std::uint32_t>& classes)
{
    constexpr qsizetype mostNamed = 6;
    Find find{.plainness = census.traits.plainnessOf(trait), .text = census.traits.textOf(trait)};
    FoundConcept& found = find.found;
    found.kind = FoundConcept::Kind::Generalisation;
    found.definition = census.traits.expressionOf(trait);
    found.members = census.traits.holdersOf(trait);
    QStringList labels;
    for (const std::uint32_t cls : classes) {
        found.classes.push_back(census.data.classes[cls]);
        labels.append(labels.size() < mostNamed ? census.labelOf(cls) : QStringLiteral("…"));
    }
    // Besides the individuals, it accounts for what the classes have in common.
    find.bits = bitsExplained(census.traits, TraitCounts(census.traits, found.members), census.everyone) *
                (1 + std::log2(static_cast<double>(classes.size())));
    found.evidence.append({"condition", Tr::tr("Shared by classes"),
                           Tr::tr("The members of %1 all, or nearly all, meet “%2”; of all individuals, %3 do.")
                               .arg(labels.mid(0, mostNamed + 1).join(", "), find.text,
                                    percentOf(static_cast<double>(found.members.size()), census.everyone.size)),
                           static_cast<double>(classes.size()), 1});
    return find;
}

} // namespace

std::vector<Find> findSpecialisations(const Census& census, const Progress& progress)
{
    std::vector<Split> splits;
    for (std::uint32_t cls = 0; cls < census.countsOf.size(); ++cls) {
        const TraitCounts& population = census.countsOf[cls];
        for (const auto& [trait, count] : population.counts) {
            if (count >= static_cast<double>(census.leastMembers) && count <= mostOfAClass * population.size)
                splits.push_back(
                    {count * std::log2(population.size / count) * census.traits.plainnessOf(trait), cls, trait});
        }
    }
    std::ranges::sort(splits, {},
                      [](const Split& split) { return std::tuple(-split.promise, split.cls, split.trait); });
    std::vector<Find> finds(std::min(splits.size(), maxWeighed));
    parallelFor(finds.size(), [&](std::size_t index) {
        progress.report(Tr::tr("Looking for kinds within classes"));
        finds[index] = specialisationOf(census, splits[index]);
    });
    return finds;
}

std::vector<Find> findGeneralisations(const Census& census, const Progress& progress)
{
    std::map<TraitId, std::vector<std::uint32_t>> classesOf;
    for (std::uint32_t cls = 0; cls < census.countsOf.size(); ++cls) {
        const TraitCounts& population = census.countsOf[cls];
        for (const auto& [trait, count] : population.counts) {
            if (population.size > 1 && count >= allOfAClass * population.size &&
                census.everyone.of(trait) <= mostOfAClass * census.everyone.size)
                classesOf[trait].push_back(cls);
        }
    }
    std::vector<TraitId> shared;
    for (const auto& [trait, classes] : classesOf) {
        if (!hasOwnTop(census, classes))
            shared.push_back(trait);
    }
    std::ranges::sort(shared, {}, [&](TraitId trait) {
        return std::pair(-census.everyone.of(trait) * census.traits.plainnessOf(trait), trait);
    });
    std::vector<Find> finds(std::min(shared.size(), maxWeighed));
    parallelFor(finds.size(), [&](std::size_t index) {
        progress.report(Tr::tr("Looking for what classes share"));
        finds[index] = generalisationOf(census, shared[index], classesOf.at(shared[index]));
    });
    return finds;
}

} // namespace axiomat::discovery
