#include "learners/concepts/paper/operators.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <QLocale>
#include <algorithm>
#include <map>

namespace axiomat::boemie {

namespace {

/// The mean of the members' relation counts, each scaled to length 1. The product of two is the mean cosine over all
/// pairs of members, without visiting the pairs.
using Profile = std::map<std::uint32_t, double>;

Profile profileOf(const Survey& survey, const std::vector<Individual>& members)
{
    Profile profile;
    for (const Individual member : members) {
        double squares = 0;
        for (const auto& [property, count] : survey.vectors[member].numbers)
            squares += count * count;
        for (const auto& [property, count] : survey.vectors[member].numbers)
            profile[property] += count / std::sqrt(squares) / static_cast<double>(members.size());
    }
    return profile;
}

double similarity(const Profile& left, const Profile& right)
{
    double sum = 0;
    for (const auto& [property, weight] : left) {
        if (const auto other = right.find(property); other != right.end())
            sum += weight * other->second;
    }
    return std::min(sum, 1.0);
}

/// The least common subsumer of the members: their narrowest class, and each property that all of them have.
FoundConcept subsumerOf(const Survey& survey, const std::vector<std::uint32_t>& group, double leastSimilarity)
{
    FoundConcept found;
    found.kind = FoundConcept::Kind::Generalisation;
    found.isExact = false;
    found.confidence = 0.5 + 0.4 * leastSimilarity;
    QStringList labels;
    std::vector<Expression> classes;
    for (const std::uint32_t type : group) {
        found.classes.push_back(survey.data.classes[type]);
        found.members.insert(found.members.end(), survey.members[type].begin(), survey.members[type].end());
        labels << Tr::tr("“%1”").arg(survey.className(type));
        classes.push_back(survey.classAt(type));
    }
    std::ranges::sort(found.members);
    found.members.erase(std::unique(found.members.begin(), found.members.end()), found.members.end());
    found.evidence.append(
        {"similarity", Tr::tr("Similarity"),
         Tr::tr("The members of %1 are at least %2% alike in their relations.")
             .arg(QLocale().createSeparatedList(labels), QString::number(shownPercent(leastSimilarity))),
         leastSimilarity});

    std::map<std::uint32_t, std::size_t> holders;
    std::map<std::uint32_t, std::vector<Individual>> objects;
    for (const Individual member : found.members) {
        for (const auto& number : survey.vectors[member].numbers)
            ++holders[number.first];
        for (const InstanceData::Link& link : survey.data.outgoing[member])
            objects[link.property].push_back(link.other);
    }
    std::vector<Expression> conditions;
    for (const auto& [property, count] : holders) {
        if (count < found.members.size())
            continue;
        conditions.push_back(survey.some(property, survey.narrowestClass(objects[property])));
        found.evidence.append({"common", survey.propertyName(property),
                               Tr::tr("All of them have “%1”.").arg(survey.propertyName(property)), 1.0});
    }
    if (conditions.empty()) {
        found.definition = joined(Construct::ObjectUnionOf, std::move(classes));
        found.isExact = true;
        return found;
    }
    if (Expression above = survey.narrowestClass(found.members); above.term != "owl:Thing"_term)
        conditions.insert(conditions.begin(), std::move(above));
    found.definition = joined(Construct::ObjectIntersectionOf, std::move(conditions));
    return found;
}

/// Groups with one subsumer are one proposal.
void addOrJoin(std::vector<FoundConcept>& found, FoundConcept next)
{
    const auto same = std::ranges::find(found, next.definition, &FoundConcept::definition);
    if (same == found.end()) {
        found.push_back(std::move(next));
        return;
    }
    for (const TermId type : next.classes) {
        if (std::ranges::count(same->classes, type) == 0)
            same->classes.push_back(type);
    }
    std::vector<Individual> members;
    std::ranges::set_union(same->members, next.members, std::back_inserter(members));
    same->members = std::move(members);
    same->evidence.prepend(next.evidence.front());
}

} // namespace

std::vector<FoundConcept> generalise(const Survey& survey)
{
    std::vector<Profile> profiles;
    std::vector<std::vector<std::uint32_t>> above;
    std::vector<std::uint32_t> linked;
    for (const std::vector<Individual>& members : survey.members) {
        profiles.push_back(profileOf(survey, members));
        above.push_back(survey.sharedClasses(members));
        if (!profiles.back().empty())
            linked.push_back(static_cast<std::uint32_t>(profiles.size() - 1));
    }
    std::vector<FoundConcept> found;
    std::vector<bool> isGrouped(profiles.size());
    for (const std::uint32_t first : linked) {
        if (isGrouped[first])
            continue;
        survey.progress.checkStop();
        std::vector group{first};
        double least = 1;
        for (const std::uint32_t candidate : linked) {
            double lowest = least;
            const bool fits = std::ranges::all_of(group, [&](std::uint32_t type) {
                lowest = std::min(lowest, similarity(profiles[type], profiles[candidate]));
                return lowest > survey.thresholds.similarity && !std::ranges::binary_search(above[type], candidate) &&
                       !std::ranges::binary_search(above[candidate], type);
            });
            if (fits) {
                group.push_back(candidate);
                isGrouped[candidate] = true;
                least = lowest;
            }
        }
        std::ranges::sort(group);
        if (group.size() > 1)
            addOrJoin(found, subsumerOf(survey, group, least));
    }
    return found;
}

} // namespace axiomat::boemie
