#include "learners/concepts/recommended/recommended.h"

#include "learners/concepts/recommended/finds.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>

namespace axiomat {

namespace {

using namespace discovery;
using Kind = FoundConcept::Kind;

/// Two sets of members whose overlap makes up this much of their union are one concept.
constexpr double nearlySame = 0.93;
/// Clusters of different runs differ at their edges.
constexpr double nearlySameGroup = 0.8;
/// So many bits give a confidence of one half.
constexpr double halfwayBits = 30;
constexpr double leastBits = 3;

bool areNearlySame(const std::vector<Individual>& left, const std::vector<Individual>& right, double least)
{
    const auto smaller = static_cast<double>(std::min(left.size(), right.size())),
               total = static_cast<double>(left.size() + right.size());
    if (smaller < least * (total - smaller))
        return false;
    // Most pairs differ, and show it early.
    const double mostApart = total * (1 - least) / (1 + least);
    double apart = 0;
    auto one = left.begin(), other = right.begin();
    while (one != left.end() && other != right.end() && apart <= mostApart) {
        const auto order = *one <=> *other;
        apart += std::is_neq(order);
        one += std::is_lteq(order);
        other += std::is_gteq(order);
    }
    return apart + static_cast<double>((left.end() - one) + (right.end() - other)) <= mostApart;
}

/// Notes in the earlier find that the later says the same, if it does.
bool absorbs(Find& earlier, const Find& later)
{
    if (earlier.found.kind == Kind::Composite || later.found.kind == Kind::Composite)
        return false;
    const bool areGroups = earlier.found.kind == Kind::Group && later.found.kind == Kind::Group;
    if (!areNearlySame(earlier.found.members, later.found.members, areGroups ? nearlySameGroup : nearlySame))
        return false;
    QList<Evidence>& evidence = earlier.found.evidence;
    if (!later.text.isEmpty() && later.text != earlier.text &&
        std::ranges::count(evidence, "same-members", &Evidence::feature) == 0)
        evidence.append({"same-members", Tr::tr("Another description"),
                         Tr::tr("“%1” picks out nearly the same individuals.").arg(later.text), std::nullopt, 0.1});
    return true;
}

} // namespace

std::vector<FoundConcept> discoverConcepts(const InstanceData& data, const Arguments& arguments,
                                           const Progress& progress)
{
    const auto leastMembers = static_cast<std::size_t>(arguments["min-members"].toLongLong());
    const Traits traits(data, leastMembers, progress);
    const Census census(traits, leastMembers, progress);
    std::vector<Find> finds = findComposites(census, progress);
    std::ranges::move(findGroups(census, arguments["seed"].toUInt(), progress), std::back_inserter(finds));
    std::ranges::move(findGeneralisations(census, progress), std::back_inserter(finds));
    std::ranges::move(findSpecialisations(census, progress), std::back_inserter(finds));
    const auto worthOf = [](const Find& find) { return find.bits * find.plainness; };
    std::stable_sort(finds.begin(), finds.end(),
                     [&](const Find& left, const Find& right) { return worthOf(left) > worthOf(right); });

    std::vector<Find> kept;
    for (Find& find : finds) {
        progress.report(Tr::tr("Merging what is nearly the same"));
        const auto isThatClass = [&](const std::vector<Individual>& members) {
            return areNearlySame(members, find.found.members, nearlySame);
        };
        const bool isKnown = find.found.kind != Kind::Composite && std::ranges::any_of(census.membersOf, isThatClass);
        if (worthOf(find) >= leastBits && !isKnown &&
            std::ranges::none_of(kept, [&](Find& earlier) { return absorbs(earlier, find); }))
            kept.push_back(std::move(find));
    }
    std::vector<FoundConcept> concepts;
    for (Find& find : kept) {
        find.found.confidence = worthOf(find) / (worthOf(find) + halfwayBits);
        find.found.measures.append({"bits", Tr::tr("Bits explained"), std::round(find.bits)});
        concepts.push_back(std::move(find.found));
    }
    return concepts;
}

std::vector<Parameter> discoveryParameters()
{
    return {{.id = "min-members",
             .label = Tr::tr("Fewest members"),
             .help = Tr::tr("Propose no concept with fewer individuals."),
             .kind = Parameter::Kind::Integer,
             .defaultValue = qlonglong{3},
             .minimum = 2,
             .maximum = 1'000'000,
             .advanced = true}};
}

} // namespace axiomat
