#include "learners/concepts/extension.h"
#include "learners/concepts/paper/operators.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <algorithm>
#include <map>
#include <set>

namespace axiomat::boemie {

namespace {

/// The members of a class that a property links to something.
struct Context {
    std::vector<Individual> subjects;
    std::vector<Individual> objects;

    void add(Individual subject, Individual object)
    {
        if (subjects.empty() || subjects.back() != subject)
            subjects.push_back(subject);
        objects.push_back(object);
    }
};

std::map<std::uint32_t, Context> contextsByProperty(const Survey& survey, std::uint32_t type)
{
    std::map<std::uint32_t, Context> contexts;
    for (const Individual member : survey.members[type]) {
        for (const InstanceData::Link& link : survey.data.outgoing[member])
            contexts[link.property].add(member, link.other);
    }
    return contexts;
}

Evidence cooccurrence(const Survey& survey, std::uint32_t type, std::uint32_t property, const Expression& filler,
                      double share)
{
    return {"co-occurrence", Tr::tr("Co-occurrence"),
            Tr::tr("%1% of “%2” are linked by “%3” to some “%4”.")
                .arg(QString::number(shownPercent(share)), survey.className(type), survey.propertyName(property),
                     survey.names.label(filler.term)),
            share};
}

/// The property that a condition demands a value of; noTerm if it demands none.
TermId demandedProperty(const Expression& condition)
{
    using enum Construct;
    switch (condition.construct) {
    case ObjectSomeValuesFrom:
    case ObjectHasValue:
    case DataSomeValuesFrom:
    case DataHasValue: return condition[0].term;
    case ObjectMinCardinality:
    case ObjectExactCardinality:
    case DataMinCardinality:
    case DataExactCardinality: return condition[0].term > 0 ? condition[1].term : noTerm;
    default: return noTerm;
    }
}

/// What the ontology states of a class.
struct Stated {
    std::vector<Expression> conditions;
    std::set<TermId> properties; ///< those that the conditions demand, and those whose domain it is
};

Stated statedOf(const Survey& survey, std::uint32_t type)
{
    using enum Construct;
    const Expression self = survey.classAt(type);
    Stated stated;
    for (const Axiom& axiom : survey.data.ontology->axiomsAbout(self.term)) {
        if (axiom.is(EquivalentClasses) || (axiom.is(SubClassOf) && axiom[0] == self)) {
            for (const Expression& operand : axiom.operands)
                std::ranges::move(conditionsOf(operand), std::back_inserter(stated.conditions));
        } else if (axiom.is(ObjectPropertyDomain) || axiom.is(DataPropertyDomain)) {
            stated.properties.insert(axiom[0].term);
        }
    }
    std::erase(stated.conditions, self);
    for (const Expression& condition : stated.conditions)
        stated.properties.insert(demandedProperty(condition));
    stated.properties.erase(noTerm);
    return stated;
}

bool hasValue(const InstanceData& data, Individual individual, TermId property)
{
    return std::ranges::any_of(
               data.outgoing[individual],
               [&](const InstanceData::Link& link) { return data.objectProperties[link.property] == property; }) ||
           std::ranges::any_of(data.values[individual], [&](const InstanceData::Value& value) {
               return data.dataProperties[value.property] == property;
           });
}

} // namespace

std::vector<FoundConcept> specialiseByContext(const Survey& survey, std::uint32_t type)
{
    std::vector<FoundConcept> found;
    for (const auto& entry : contextsByProperty(survey, type)) {
        const std::uint32_t property = entry.first;
        const Context& all = entry.second;
        std::set<std::vector<Individual>> seen;
        const auto propose = [&](const std::vector<Individual>& subjects, const Expression& filler) {
            const double share = shareOf(subjects.size(), survey.members[type].size());
            if (survey.isWorthSplitting(subjects.size(), type) && share < survey.thresholds.cooccurrence &&
                seen.insert(subjects).second) {
                found.push_back(specialisation(survey, type, survey.some(property, filler), subjects,
                                               cooccurrence(survey, type, property, filler, share)));
            }
        };
        propose(all.subjects, survey.narrowestClass(all.objects));

        std::map<std::uint32_t, Context> byFiller;
        std::set<std::uint32_t> directFillers;
        for (const Individual subject : all.subjects) {
            for (const InstanceData::Link& link : survey.data.outgoing[subject]) {
                if (link.property != property)
                    continue;
                for (const std::uint32_t filler : survey.data.types[link.other])
                    byFiller[filler].add(subject, link.other);
                const auto direct = survey.data.directTypes[link.other];
                directFillers.insert(direct.begin(), direct.end());
            }
        }
        for (const std::uint32_t filler : directFillers)
            propose(byFiller[filler].subjects, survey.classAt(filler));
    }
    return found;
}

std::vector<FoundConcept> extendByContext(const Survey& survey, std::uint32_t type)
{
    std::set<TermId> known;
    for (const std::uint32_t above : survey.sharedClasses(survey.members[type]))
        known.merge(statedOf(survey, above).properties);
    std::vector<FoundConcept> found;
    for (auto& [property, context] : contextsByProperty(survey, type)) {
        const double share = shareOf(context.subjects.size(), survey.members[type].size());
        if (context.subjects.size() < 2 || share < survey.thresholds.cooccurrence ||
            known.contains(survey.data.objectProperties[property]))
            continue;
        const Expression filler = survey.narrowestClass(context.objects);
        FoundConcept extended = specialisation(survey, type, survey.some(property, filler), std::move(context.subjects),
                                               cooccurrence(survey, type, property, filler, share));
        extended.kind = FoundConcept::Kind::Group;
        extended.evidence.append({"extension", Tr::tr("Not yet stated"),
                                  Tr::tr("The definition of “%1” does not mention “%2”.")
                                      .arg(survey.className(type), survey.propertyName(property)),
                                  std::nullopt});
        found.push_back(std::move(extended));
    }
    return found;
}

std::vector<FoundConcept> reduceByProperty(const Survey& survey, std::uint32_t type)
{
    const Stated stated = statedOf(survey, type);
    const Terms& terms = survey.data.ontology->terms();
    std::vector properties(stated.properties.begin(), stated.properties.end());
    std::ranges::sort(properties, {}, [&](TermId property) { return terms.text(property); });
    std::vector<FoundConcept> found;
    for (const TermId property : properties) {
        FoundConcept reduced;
        std::ranges::copy_if(survey.members[type], std::back_inserter(reduced.members),
                             [&](Individual member) { return !hasValue(survey.data, member, property); });
        const double share = shareOf(reduced.members.size(), survey.members[type].size());
        if (share <= survey.thresholds.lacking || reduced.members.size() < 2)
            continue;
        std::vector<Expression> rest = stated.conditions;
        std::erase_if(rest, [&](const Expression& condition) { return demandedProperty(condition) == property; });
        reduced.kind = FoundConcept::Kind::Group;
        reduced.definition = canonical(terms, joined(Construct::ObjectIntersectionOf, std::move(rest)));
        reduced.isExact = false;
        reduced.classes = {survey.data.classes[type]};
        reduced.confidence = 0.5 + share * (1 - share);
        reduced.evidence = {
            {"lacking", Tr::tr("Lacking property"),
             Tr::tr("%1% of “%2” have no “%3”, although it belongs to the class.")
                 .arg(QString::number(shownPercent(share)), survey.className(type), survey.names.label(property)),
             share}};
        found.push_back(std::move(reduced));
    }
    return found;
}

} // namespace axiomat::boemie
