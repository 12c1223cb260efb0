#include "learners/concepts/paper/operators.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <algorithm>
#include <map>
#include <set>

namespace axiomat::boemie {

namespace {

constexpr int mostRanges = 5;
/// A longer list of individuals is no readable definition.
constexpr std::size_t mostListed = 12;

struct Holding {
    Individual holder;
    TermId value; ///< a literal, or an individual
};
using Holdings = std::vector<Holding>;

std::vector<Individual> holdersOf(const Holdings& holdings)
{
    std::vector<Individual> holders;
    for (const Holding& holding : holdings)
        holders.push_back(holding.holder);
    std::ranges::sort(holders);
    holders.erase(std::unique(holders.begin(), holders.end()), holders.end());
    return holders;
}

Evidence valueEvidence(const Survey& survey, std::uint32_t type, TermId property, std::size_t count,
                       const QString& value)
{
    return {"value", survey.names.label(property),
            Tr::tr("For %1% of “%2”, “%3” is %4.")
                .arg(QString::number(shownPercent(shareOf(count, survey.members[type].size()))), survey.className(type),
                     survey.names.label(property), value),
            std::nullopt};
}

/// Texts are one cluster if they differ only in case, spacing or a full stop at the end. `filler` describes values
/// that cannot be listed.
void splitByText(const Survey& survey, std::uint32_t type, const Expression& property, const Holdings& holdings,
                 const Expression& filler, std::vector<FoundConcept>& found)
{
    using enum Construct;
    const Terms& terms = survey.data.ontology->terms();
    std::map<QString, Holdings> clusters;
    for (const Holding& holding : holdings) {
        QString text = survey.names.label(holding.value).simplified().toCaseFolded();
        if (text.endsWith('.'))
            text.chop(1);
        clusters[text].push_back(holding);
    }
    const bool isData = property.is(DataProperty);
    for (const auto& [text, cluster] : clusters) {
        std::vector<Individual> holders = holdersOf(cluster);
        if (!survey.isWorthSplitting(holders.size(), type))
            continue;
        std::set<TermId> distinct;
        for (const Holding& holding : cluster)
            distinct.insert(holding.value);
        const bool isListed = isData || (distinct.size() <= mostListed &&
                                         std::ranges::all_of(distinct, [&](TermId id) { return terms.isIri(id); }));
        Expression condition = make(ObjectSomeValuesFrom, property, filler);
        if (isListed) {
            Expression list = make(isData ? DataOneOf : ObjectOneOf);
            for (const TermId value : distinct)
                list.operands.push_back(leaf(isData ? Literal : NamedIndividual, value));
            condition = distinct.size() == 1 ? make(isData ? DataHasValue : ObjectHasValue, property, list[0])
                                             : make(isData ? DataSomeValuesFrom : ObjectSomeValuesFrom, property,
                                                    canonical(terms, list));
        }
        Evidence evidence = valueEvidence(survey, type, property.term, holders.size(),
                                          Tr::tr("“%1”").arg(survey.names.label(cluster.front().value)));
        found.push_back(specialisation(survey, type, std::move(condition), std::move(holders), std::move(evidence)));
        found.back().isExact = isListed;
    }
}

/// The holdings by number; none unless all are finite numbers of one datatype.
std::map<double, Holdings> byNumber(const Terms& terms, const Holdings& holdings)
{
    static const std::set<std::string_view> numeric{
        "decimal", "double", "float", "int", "integer", "long", "nonNegativeInteger", "positiveInteger", "short"};
    const TermId datatype = terms.datatype(holdings.front().value);
    if (datatype == noTerm || !terms.isReserved(datatype) || !numeric.contains(localName(terms.text(datatype))))
        return {};
    std::map<double, Holdings> numbers;
    for (const Holding& holding : holdings) {
        bool isNumber = false;
        const double number = terms.string(holding.value).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number * number) || terms.datatype(holding.value) != datatype)
            return {};
        numbers[number].push_back(holding);
    }
    return numbers;
}

/// Neighbouring numbers that EM puts into one cluster are a range.
void splitByNumber(const Survey& survey, std::uint32_t type, const Expression& property,
                   const std::map<double, Holdings>& numbers, std::vector<FoundConcept>& found)
{
    using enum Construct;
    const Terms& terms = survey.data.ontology->terms();
    std::vector<MixedVector> vectors;
    for (const auto& [number, holdings] : numbers)
        vectors.insert(vectors.end(), holdings.size(), {0, {{0, number}}});
    const EmClusters clusters = clusterByEm(vectors, {0, mostRanges, survey.em.seed}, survey.progress);
    std::vector<Holdings> ranges;
    std::size_t position = 0;
    for (const auto& [number, holdings] : numbers) {
        if (position == 0 || clusters.clusterOf[position] != clusters.clusterOf[position - 1])
            ranges.emplace_back();
        ranges.back().insert(ranges.back().end(), holdings.begin(), holdings.end());
        position += holdings.size();
    }
    const auto bound = [](TermId facet, TermId value) {
        return make(FacetRestriction, leaf(Iri, facet), leaf(Literal, value));
    };
    for (const Holdings& range : ranges) {
        std::vector<Individual> holders = holdersOf(range);
        if (!survey.isWorthSplitting(holders.size(), type))
            continue;
        const TermId least = range.front().value;
        const TermId most = range.back().value;
        Evidence evidence = valueEvidence(survey, type, property.term, holders.size(),
                                          Tr::tr("from %1 to %2").arg(terms.string(least), terms.string(most)));
        Expression values = make(DatatypeRestriction, leaf(Datatype, terms.datatype(least)),
                                 bound("xsd:minInclusive"_term, least), bound("xsd:maxInclusive"_term, most));
        found.push_back(specialisation(survey, type, make(DataSomeValuesFrom, property, std::move(values)),
                                       std::move(holders), std::move(evidence)));
    }
}

} // namespace

std::vector<FoundConcept> specialiseByValues(const Survey& survey, std::uint32_t type)
{
    const InstanceData& data = survey.data;
    std::map<std::uint32_t, Holdings> literals;
    std::map<std::uint32_t, Holdings> leaves;
    std::map<std::uint32_t, std::vector<Individual>> objects;
    for (const Individual member : survey.members[type]) {
        for (const InstanceData::Value& value : data.values[member])
            literals[value.property].push_back({member, value.literal});
        // An extraction system writes a value, such as a gender, as an individual with a label and no links.
        for (const InstanceData::Link& link : data.outgoing[member]) {
            if (data.outgoing[link.other].empty()) {
                leaves[link.property].push_back({member, data.individuals[link.other]});
                objects[link.property].push_back(link.other);
            }
        }
    }
    std::vector<FoundConcept> found;
    for (const auto& [position, holdings] : literals) {
        const Expression property = leaf(Construct::DataProperty, data.dataProperties[position]);
        const std::map<double, Holdings> numbers = byNumber(data.ontology->terms(), holdings);
        if (numbers.size() > mostRanges)
            splitByNumber(survey, type, property, numbers, found);
        else
            splitByText(survey, type, property, holdings, {}, found);
    }
    for (const auto& [position, holdings] : leaves)
        splitByText(survey, type, leaf(Construct::ObjectProperty, data.objectProperties[position]), holdings,
                    survey.narrowestClass(objects[position]), found);
    return found;
}

} // namespace axiomat::boemie
