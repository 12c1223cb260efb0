#include "learners/concepts/paper/operators.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <algorithm>
#include <map>
#include <set>

namespace axiomat::boemie {

namespace {

struct ClassLink {
    std::uint32_t subject;
    std::uint32_t property;
    std::uint32_t object;
    auto operator<=>(const ClassLink&) const = default;
};
using ClassLinks = std::set<ClassLink>;
using ClassPair = std::pair<std::uint32_t, std::uint32_t>;

struct Draft {
    std::uint32_t key = 0;
    std::set<std::uint32_t> classes;
    ClassLinks internal;
    ClassLinks external;
    std::vector<Individual> members;
};

ClassLinks linksFrom(const InstanceData& data, const std::vector<Individual>& individuals)
{
    ClassLinks links;
    for (const Individual individual : individuals) {
        for (const InstanceData::Link& link : data.outgoing[individual]) {
            for (const std::uint32_t subject : data.directTypes[individual]) {
                for (const std::uint32_t object : data.directTypes[link.other])
                    links.insert({subject, link.property, object});
            }
        }
    }
    return links;
}

/// Moves the links that the key reaches into a draft.
Draft takeDraft(std::uint32_t key, ClassLinks& links)
{
    Draft draft{key, {key}, {}, {}, {}};
    for (std::vector open{key}; !open.empty();) {
        const std::uint32_t subject = open.back();
        open.pop_back();
        for (auto link = links.lower_bound({subject, 0, 0}); link != links.end() && link->subject == subject;) {
            if (draft.classes.insert(link->object).second)
                open.push_back(link->object);
            draft.internal.insert(links.extract(link++));
        }
    }
    return draft;
}

/// Phase one: the classes and relations of a cluster. Parts that no relation joins are drafts of their own.
void collect(const Survey& survey, const std::vector<Individual>& cluster, std::vector<Draft>& drafts)
{
    ClassLinks links = linksFrom(survey.data, cluster);
    std::map<std::uint32_t, std::vector<Individual>> subjects;
    for (const Individual individual : cluster) {
        for (const std::uint32_t type : survey.data.directTypes[individual]) {
            if (!survey.data.outgoing[individual].empty())
                subjects[type].push_back(individual);
        }
    }
    std::map<std::uint32_t, int> linksInto;
    for (const ClassLink& link : links)
        linksInto[link.object] += link.subject == link.object ? 0 : 1;
    std::set<std::pair<int, std::uint32_t>> topFirst;
    for (const auto& entry : subjects)
        topFirst.emplace(linksInto[entry.first], entry.first);
    for (const auto& [into, key] : topFirst) {
        Draft draft = takeDraft(key, links);
        draft.members = std::move(subjects[key]);
        if (!draft.internal.empty())
            drafts.push_back(std::move(draft));
    }
}

/// The (subject, object) classes where the objects belong to a lower class: one that the subject links to, and that
/// links to mostly the same individuals. So Ranking goes to Performance alone, and each Date stays with its owner.
std::set<ClassPair> claimedFromBelow(const InstanceData& data)
{
    std::map<ClassPair, std::size_t> objects;
    std::map<std::pair<ClassPair, std::uint32_t>, std::size_t> sharedWith;
    for (Individual individual = 0; individual < data.size(); ++individual) {
        std::set<std::uint32_t> subjects;
        for (const InstanceData::Link& link : data.incoming[individual])
            subjects.insert(data.directTypes[link.other].begin(), data.directTypes[link.other].end());
        for (const std::uint32_t object : data.directTypes[individual]) {
            for (const std::uint32_t subject : subjects) {
                ++objects[{subject, object}];
                if (!data.outgoing[individual].empty())
                    continue;
                for (const std::uint32_t other : subjects)
                    ++sharedWith[{{subject, object}, other}];
            }
        }
    }
    std::set<ClassPair> claimed;
    for (const auto& [entry, shared] : sharedWith) {
        const auto& [pair, lower] = entry;
        if (objects.contains({pair.first, lower}) && !objects.contains({lower, pair.first}) &&
            2 * shared > std::min(objects[pair], objects[{lower, pair.second}]))
            claimed.insert(pair);
    }
    return claimed;
}

/// Phase two: a class leaves the drafts in which it is no subject, if it is one elsewhere or belongs to one.
void separate(const InstanceData& data, std::vector<Draft>& drafts)
{
    std::set<std::uint32_t> subjects;
    for (const Draft& draft : drafts) {
        for (const ClassLink& link : draft.internal)
            subjects.insert(link.subject);
    }
    const std::set<ClassPair> claimed = claimedFromBelow(data);
    for (Draft& draft : drafts) {
        const ClassLinks links = std::exchange(draft.internal, {});
        draft.classes = {draft.key};
        for (const ClassLink& link : links) {
            const auto next = links.lower_bound({link.object, 0, 0});
            const bool isSubjectHere = next != links.end() && next->subject == link.object;
            if (isSubjectHere || !(subjects.contains(link.object) || claimed.contains({link.subject, link.object}))) {
                draft.internal.insert(link);
                draft.classes.insert(link.object);
            } else {
                draft.external.insert(link);
            }
        }
        std::erase_if(draft.external, [&](const ClassLink& link) { return draft.classes.contains(link.object); });
    }
}

/// A subsumed draft goes, and leaves its members and relations to one with the same key.
std::vector<Draft> withoutSubsumed(std::vector<Draft> drafts)
{
    std::ranges::stable_sort(drafts, std::greater{}, [](const Draft& draft) { return draft.classes.size(); });
    std::vector<Draft> kept;
    for (Draft& draft : drafts) {
        const auto wider = std::ranges::find_if(
            kept, [&](const Draft& other) { return std::ranges::includes(other.classes, draft.classes); });
        if (wider == kept.end()) {
            if (draft.classes.size() > 1)
                kept.push_back(std::move(draft));
        } else if (wider->key == draft.key) {
            wider->members.insert(wider->members.end(), draft.members.begin(), draft.members.end());
            wider->internal.merge(draft.internal);
            std::erase_if(draft.external, [&](const ClassLink& link) { return wider->classes.contains(link.object); });
            wider->external.merge(draft.external);
        }
    }
    return kept;
}

std::vector<FoundConcept::Relation> relationsOf(const InstanceData& data, const ClassLinks& links)
{
    std::vector<FoundConcept::Relation> relations;
    for (const ClassLink& link : links)
        relations.push_back(
            {data.classes[link.subject], data.objectProperties[link.property], data.classes[link.object]});
    return relations;
}

FoundConcept compositeOf(const Survey& survey, Draft draft)
{
    const InstanceData& data = survey.data;
    FoundConcept found;
    found.kind = FoundConcept::Kind::Composite;
    found.members = std::move(draft.members);
    std::ranges::sort(found.members);
    found.classes = {data.classes[draft.key]};
    for (const std::uint32_t type : draft.classes) {
        if (type != draft.key)
            found.classes.push_back(data.classes[type]);
    }
    found.internal = relationsOf(data, draft.internal);
    found.external = relationsOf(data, draft.external);

    std::map<ClassPair, std::set<Individual>> holders;
    for (const Individual member : found.members) {
        for (const InstanceData::Link& link : data.outgoing[member]) {
            for (const std::uint32_t object : data.directTypes[link.other])
                holders[{link.property, object}].insert(member);
        }
    }
    std::vector conditions{survey.classAt(draft.key)};
    double shares = 0;
    for (const ClassLink& link : draft.internal) {
        if (link.subject != draft.key)
            continue;
        const double share = shareOf(holders[{link.property, link.object}].size(), found.members.size());
        if (share == 1)
            conditions.push_back(survey.some(link.property, survey.classAt(link.object)));
        shares += share;
        found.evidence.append({"field", survey.className(link.object),
                               Tr::tr("%1% of the clustered “%2” are linked by “%3” to some “%4”.")
                                   .arg(QString::number(shownPercent(share)), survey.className(draft.key),
                                        survey.propertyName(link.property), survey.className(link.object)),
                               share});
    }
    found.definition = joined(Construct::ObjectIntersectionOf, std::move(conditions));
    found.isExact = found.members.size() == survey.members[draft.key].size();
    found.confidence = 0.5 + 0.45 * shares / static_cast<double>(std::max<qsizetype>(found.evidence.size(), 1));
    return found;
}

/// Described by the properties that all of them have, or else by having any of their properties.
std::optional<FoundConcept> groupOfUnclassified(const Survey& survey, const std::vector<Individual>& cluster)
{
    FoundConcept found;
    std::map<std::uint32_t, std::size_t> holders;
    for (const Individual individual : cluster) {
        if (!survey.data.types[individual].empty())
            continue;
        found.members.push_back(individual);
        for (const auto& number : survey.vectors[individual].numbers)
            ++holders[number.first];
    }
    if (found.members.size() < 2)
        return std::nullopt;
    found.kind = FoundConcept::Kind::Group;
    found.isExact = false;
    found.confidence = 0.6 + 0.2 * shareOf(found.members.size(), cluster.size());
    found.evidence.append({"cluster", Tr::tr("Same cluster"),
                           Tr::tr("They have no class, and their relations put them into one cluster."), std::nullopt});
    std::vector<Expression> always;
    std::vector<Expression> sometimes;
    for (const auto& [property, count] : holders) {
        const double share = shareOf(count, found.members.size());
        (share == 1 ? always : sometimes).push_back(survey.some(property, namedClass("owl:Thing"_term)));
        if (share >= survey.thresholds.share) {
            found.evidence.append({"property", survey.propertyName(property),
                                   Tr::tr("%1% of them have “%2”.")
                                       .arg(QString::number(shownPercent(share)), survey.propertyName(property)),
                                   share});
        }
    }
    const bool allAreLinked =
        std::ranges::none_of(found.members, [&](Individual member) { return survey.data.outgoing[member].empty(); });
    found.definition = always.empty() && allAreLinked ? joined(Construct::ObjectUnionOf, std::move(sometimes))
                                                      : joined(Construct::ObjectIntersectionOf, std::move(always));
    return found;
}

} // namespace

std::vector<FoundConcept> filterClusters(const Survey& survey, const EmClusters& clusters)
{
    std::vector<std::vector<Individual>> members(static_cast<std::size_t>(clusters.count));
    for (Individual individual = 0; individual < survey.data.size(); ++individual)
        members[static_cast<std::size_t>(clusters.clusterOf[individual])].push_back(individual);
    std::vector<FoundConcept> found;
    std::vector<Draft> drafts;
    for (const std::vector<Individual>& cluster : members) {
        survey.progress.checkStop();
        collect(survey, cluster, drafts);
        if (std::optional<FoundConcept> group = groupOfUnclassified(survey, cluster))
            found.push_back(std::move(*group));
    }
    separate(survey.data, drafts);
    for (Draft& draft : withoutSubsumed(std::move(drafts)))
        found.push_back(compositeOf(survey, std::move(draft)));
    return found;
}

} // namespace axiomat::boemie
