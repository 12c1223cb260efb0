#include "learners/concepts/instancereader.h"

#include "learners/concepts/aboxes.h"
#include "learners/concepts/assertions.h"
#include "learners/concepts/definedclasses.h"
#include "learners/concepts/extension.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"

#include <map>
#include <numeric>

namespace axiomat {
namespace {

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

template <typename Item>
using Entries = std::vector<std::pair<Individual, Item>>;

/// `entries` are in order.
template <typename Item>
PerIndividual<Item> packed(const Entries<Item>& entries, Individual count)
{
    PerIndividual<Item> lists;
    lists.starts.assign(std::size_t{count} + 1, 0);
    lists.items.reserve(entries.size());
    for (const auto& [individual, item] : entries) {
        ++lists.starts[individual + 1];
        lists.items.push_back(item);
    }
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    return lists;
}

template <typename Item>
PerIndividual<Item> listsOf(Entries<Item> entries, Individual count)
{
    sortUnique(entries);
    return packed(entries, count);
}

void sortByText(const Terms& terms, std::vector<TermId>& list)
{
    sortUnique(list);
    std::ranges::stable_sort(list, [&](TermId left, TermId right) { return terms.compare(left, right) < 0; });
}

/// Sorts the terms, and gives the position of each by its id.
std::vector<std::uint32_t> numbered(const Terms& terms, std::vector<TermId>& list)
{
    sortByText(terms, list);
    std::vector<std::uint32_t> positions(terms.size(), none);
    for (std::uint32_t position = 0; position < list.size(); ++position)
        positions[list[position]] = position;
    return positions;
}

/// Of the same individuals, the first IRI stands for all.
std::vector<Individual> numberIndividuals(Assertions& assertions, InstanceData& data)
{
    std::vector<Individual> positions = numbered(data.ontology->terms(), assertions.individuals);
    std::vector<Individual> first(assertions.individuals.size());
    std::iota(first.begin(), first.end(), 0);
    const auto rootOf = [&](Individual each) {
        while (first[each] != each)
            each = first[each] = first[first[each]];
        return each;
    };
    for (const Triple& same : assertions.same) {
        const auto [low, high] = std::minmax({rootOf(positions[same.subject]), rootOf(positions[same.object])});
        first[high] = low;
    }
    for (Individual each = 0; each < first.size(); ++each) {
        const TermId term = assertions.individuals[each];
        positions[term] = rootOf(each) == each ? data.size() : positions[assertions.individuals[rootOf(each)]];
        if (positions[term] == data.size())
            data.individuals.push_back(term);
    }
    return positions;
}

std::vector<std::uint32_t> numberProperties(const Terms& terms, const std::vector<Triple>& triples,
                                            std::vector<TermId>& properties)
{
    std::ranges::transform(triples, std::back_inserter(properties), &Triple::predicate);
    std::vector<std::uint32_t> positions = numbered(terms, properties);
    properties.shrink_to_fit();
    return positions;
}

void addLinks(const std::vector<Triple>& links, const std::vector<Individual>& individuals, InstanceData& data)
{
    const auto properties = numberProperties(data.ontology->terms(), links, data.objectProperties);
    Entries<InstanceData::Link> outgoing;
    Entries<InstanceData::Link> incoming;
    for (const auto& [subject, property, object] : links) {
        outgoing.push_back({individuals[subject], {properties[property], individuals[object]}});
        incoming.push_back({individuals[object], {properties[property], individuals[subject]}});
    }
    data.outgoing = listsOf(std::move(outgoing), data.size());
    data.incoming = listsOf(std::move(incoming), data.size());
}

void addValues(std::vector<Triple> values, const std::vector<Individual>& individuals, InstanceData& data)
{
    const Terms& terms = data.ontology->terms();
    const auto properties = numberProperties(terms, values, data.dataProperties);
    for (Triple& value : values)
        value = {individuals[value.subject], properties[value.predicate], value.object};
    std::ranges::sort(values, [&](const Triple& left, const Triple& right) {
        const auto order = std::tie(left.subject, left.predicate) <=> std::tie(right.subject, right.predicate);
        return (order != 0 ? order : terms.compare(left.object, right.object)) < 0;
    });
    values.erase(std::unique(values.begin(), values.end()), values.end());
    Entries<InstanceData::Value> entries;
    for (const auto& [individual, property, literal] : values)
        entries.push_back({individual, {property, literal}});
    data.values = packed(entries, data.size());
}

void setTypes(const Entries<TermId>& stated, InstanceData& data)
{
    std::map<TermId, std::vector<TermId>> ancestors;
    data.classes.clear();
    for (const auto& [individual, cls] : stated) {
        if (const auto [entry, isNew] = ancestors.try_emplace(cls); isNew) {
            entry->second = assertedAncestors(*data.ontology, cls);
            std::erase_if(entry->second, [&](TermId each) { return data.ontology->terms().isReserved(each); });
            std::ranges::copy(entry->second, std::back_inserter(data.classes));
        }
    }
    const std::vector<std::uint32_t> classes = numbered(data.ontology->terms(), data.classes);
    const PerIndividual<TermId> own = listsOf(stated, data.size());
    Entries<std::uint32_t> all;
    Entries<std::uint32_t> direct;
    for (Individual individual = 0; individual < data.size(); ++individual) {
        for (const TermId cls : own[individual]) {
            for (const TermId above : ancestors[cls])
                all.emplace_back(individual, classes[above]);
            const auto isBelow = [&](TermId other) {
                return std::ranges::binary_search(ancestors[other], cls) &&
                       !std::ranges::binary_search(ancestors[cls], other);
            };
            if (std::ranges::none_of(own[individual], isBelow))
                direct.emplace_back(individual, classes[cls]);
        }
    }
    data.types = listsOf(std::move(all), data.size());
    data.directTypes = listsOf(std::move(direct), data.size());
}

void addDocuments(const Aboxes& aboxes, const std::vector<Individual>& individuals, InstanceData& data)
{
    Entries<std::uint32_t> entries;
    std::vector<std::uint32_t> latest(data.size(), none);
    for (const std::vector<Triple>& document : aboxes.documents) {
        for (const Triple& triple : document) {
            for (const Individual each : {individuals[triple.subject], individuals[triple.object]}) {
                if (each != none && std::exchange(latest[each], data.documentCount) != data.documentCount)
                    entries.emplace_back(each, data.documentCount);
            }
        }
        ++data.documentCount;
    }
    data.documents = listsOf(std::move(entries), data.size());
}

/// Whether any were new.
bool addDefinedMembers(const InstanceData& data, const std::vector<DefinedClass>& defined, Entries<TermId>& types,
                       const Progress& progress)
{
    const std::size_t before = types.size();
    for (const DefinedClass& each : defined) {
        progress.checkStop();
        const auto isIt = [&](std::uint32_t type) { return data.classes[type] == each.cls; };
        for (const Individual member : membersOf(data, each.definition)) {
            if (std::ranges::none_of(data.types[member], isIt))
                types.emplace_back(member, each.cls);
        }
    }
    return types.size() > before;
}

OntologyPtr withAboxes(const OntologyPtr& ontology, const Aboxes& aboxes)
{
    if (aboxes.documents.empty())
        return ontology;
    OntologyContext context = ontology->context();
    std::vector<Triple>& triples = context.imports.emplace_back().triples;
    for (const std::vector<Triple>& document : aboxes.documents)
        triples.insert(triples.end(), document.begin(), document.end());
    sortUnique(triples);
    return std::make_shared<Ontology>(ontology->own(), std::move(context));
}

/// So that expressions over the properties can be typed and reasoned about.
void declareProperties(InstanceData& data)
{
    std::vector<Triple> declarations;
    for (const TermId property : data.objectProperties)
        declarations.push_back({property, "rdf:type"_term, "owl:ObjectProperty"_term});
    for (const TermId property : data.dataProperties) {
        if (std::ranges::count(data.objectProperties, property) == 0)
            declarations.push_back({property, "rdf:type"_term, "owl:DatatypeProperty"_term});
    }
    if (const ChangeSet change = data.ontology->graph().effectOf(std::move(declarations)); !change.empty())
        data.ontology = data.ontology->applied(change);
}

} // namespace

InstanceReading readInstances(const OntologyPtr& ontology, const QStringList& paths, const Progress& progress)
{
    const Aboxes aboxes = readAboxes(paths, ontology->terms(), progress);
    progress.report(Tr::tr("Collecting the individuals"));
    InstanceData data;
    data.ontology = withAboxes(ontology, aboxes);
    Assertions assertions = assertionsIn(*data.ontology);
    progress.checkStop();
    const std::vector<Individual> individuals = numberIndividuals(assertions, data);
    addLinks(assertions.links, individuals, data);
    addValues(std::move(assertions.values), individuals, data);
    addDocuments(aboxes, individuals, data);
    declareProperties(data);
    progress.checkStop();
    Entries<TermId> types;
    for (const Triple& type : assertions.types)
        types.emplace_back(individuals[type.subject], type.object);
    setTypes(types, data);
    // A definition may use another defined class.
    const std::vector<DefinedClass> defined = definedClassesIn(*data.ontology);
    while (addDefinedMembers(data, defined, types, progress))
        setTypes(types, data);
    return {std::move(data), aboxes.diagnostics, aboxes.digest};
}

} // namespace axiomat
