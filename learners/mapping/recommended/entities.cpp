#include "learners/mapping/recommended/entities.h"

#include "learners/text/words.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"
#include "model/owl/names.h"

#include <QUrl>
#include <algorithm>
#include <unordered_map>

namespace axiomat::matching {

namespace {

constexpr Index absent = std::numeric_limits<Index>::max();
constexpr std::size_t maxAncestors = 48;
constexpr std::size_t maxInstances = 200;

constexpr auto nameWeights = std::to_array<std::pair<TermId, float>>({{"rdfs:label"_term, 1},
                                                                      {"skos:prefLabel"_term, 1},
                                                                      {"oboInOwl:hasExactSynonym"_term, 0.95F},
                                                                      {"skos:altLabel"_term, 0.95F},
                                                                      {"obo:IAO_0000118"_term, 0.95F},
                                                                      {"oboInOwl:hasRelatedSynonym"_term, 0.93F},
                                                                      {"oboInOwl:hasBroadSynonym"_term, 0.8F},
                                                                      {"oboInOwl:hasNarrowSynonym"_term, 0.8F}});
constexpr float localNameWeight = 0.93F;

bool isFiller(std::string_view word)
{
    static constexpr std::array fillers{"a",  "an", "and", "are", "at", "been", "for", "has", "have", "in",
                                        "is", "of", "on",  "or",  "s",  "the",  "to",  "was", "with"};
    return word.size() <= 4 && std::ranges::count(fillers, word) > 0;
}

void addOnce(std::vector<Index>& list, std::optional<Index> index)
{
    if (index && std::ranges::count(list, *index) == 0)
        list.push_back(*index);
}

class Reader {
public:
    explicit Reader(Entities& entities)
        : m_entities(entities), m_ontology(entities.ontology), m_graph(m_ontology.graph()), m_terms(m_ontology.terms()),
          m_names(m_ontology, {"en"})
    {
    }

    void list(const std::vector<TermId>& terms, Entity::Kind kind)
    {
        for (const TermId term : terms) {
            const bool isVocabulary = std::ranges::any_of(knownNamespaces, [&](const KnownNamespace& known) {
                return known.prefix != "obo" && m_terms.text(term).starts_with(known.iri);
            });
            if (m_terms.isIri(term) && !isVocabulary && !m_ontology.isDeprecated(term))
                m_entities.all.push_back({term, kind});
        }
    }

    void readNames(Entity& entity)
    {
        const auto add = [&](TermId text, const QString& name, float weight) {
            Words words = wordsIn(name);
            if (!words.empty() && std::ranges::count(entity.names, words, &Name::words) == 0)
                entity.names.push_back({std::move(words), weight, text});
        };
        if (const TermId label = m_names.labelLiteral(entity.term))
            add(label, m_terms.string(label), 1);
        const QString local = QUrl::fromPercentEncoding(toQString(localName(m_terms.text(entity.term))).toUtf8());
        if (entity.names.empty() || std::ranges::count_if(local, [](QChar one) { return one.isDigit(); }) < 3)
            add(entity.term, local, entity.names.empty() ? 1 : localNameWeight);
        const std::vector<Triple> triples = m_graph.about(entity.term);
        for (const auto& [property, weight] : nameWeights) {
            for (const Triple& triple : triples) {
                // Older OBO exports put the text on a node of its own.
                const TermId text = triple.predicate != property ? noTerm
                                    : m_terms.isLiteral(triple.object)
                                        ? triple.object
                                        : m_graph.object(triple.object, "rdfs:label"_term);
                if (text != noTerm)
                    add(text, m_terms.string(text), weight);
            }
        }
        if (entity.names.empty())
            entity.names.push_back({{idOf(std::string(m_terms.text(entity.term)))}, 1, entity.term});
        if (!entity.isClass()) {
            const QStringList words = wordsOf(m_names.label(entity.term));
            entity.leadsBack = words.contains("by") || words.value(words.size() - 1) == "of";
        }
        entity.definition = wordsIn(m_names.definition(entity.term));
    }

    void readClass(Entity& entity)
    {
        for (const TermId parent : assertedParents(m_ontology, entity.term))
            addOnce(entity.parents, m_entities.find(parent));
        for (const TermId same : assertedEquivalents(m_ontology, entity.term))
            addOnce(entity.equivalents, m_entities.find(same));
        for (const TermId instance : assertedInstances(m_ontology, entity.term))
            entity.instances.push_back(wordsOf(m_names.label(instance)).join(' ').toStdString());
        std::ranges::sort(entity.instances);
        entity.instances.resize(std::min(entity.instances.size(), maxInstances));
    }

    void readProperty(Entity& entity)
    {
        for (const TermId parent : m_graph.objects(entity.term, "rdfs:subPropertyOf"_term))
            addOnce(entity.parents, m_entities.find(parent));
        for (const TermId same : eitherWay(entity.term, "owl:equivalentProperty"_term))
            addOnce(entity.equivalents, m_entities.find(same));
        entity.domains = classesOf(entity.term, "rdfs:domain"_term);
        entity.ranges = classesOf(entity.term, "rdfs:range"_term);
        for (const TermId inverse : eitherWay(entity.term, "owl:inverseOf"_term)) {
            if (entity.domains.empty())
                entity.domains = classesOf(inverse, "rdfs:range"_term);
            if (entity.ranges.empty())
                entity.ranges = classesOf(inverse, "rdfs:domain"_term);
        }
    }

    /// The classes that it is some part of.
    std::vector<Index> wholesOf(const Entity& entity)
    {
        std::vector<Index> wholes;
        for (const TermId above : m_graph.objects(entity.term, "rdfs:subClassOf"_term)) {
            const TermId property = m_terms.isBlank(above) ? m_graph.object(above, "owl:onProperty"_term) : noTerm;
            if (property == noTerm)
                continue;
            const auto [known, isNew] = m_isPartOf.try_emplace(property);
            if (isNew)
                known->second = wordsOf(m_names.label(property)).join(' ').endsWith("part of");
            if (known->second)
                addOnce(wholes, m_entities.find(m_graph.object(above, "owl:someValuesFrom"_term)));
        }
        return wholes;
    }

private:
    WordId idOf(std::string word)
    {
        const auto [known, isNew] = m_ids.try_emplace(std::move(word), m_ids.size());
        if (isNew)
            m_entities.spellings.push_back(known->first);
        return known->second;
    }

    Words wordsIn(const QString& text)
    {
        Words words;
        const QStringList all = wordsOf(text);
        for (const QString& word : all) {
            // A last "A" tells vitamins apart.
            if (std::string spelling = word.toStdString();
                !isFiller(spelling) || (spelling == "a" && &word == &all.last()))
                words.push_back(idOf(std::move(spelling)));
        }
        return words;
    }

    std::vector<TermId> eitherWay(TermId term, TermId predicate) const
    {
        std::vector<TermId> others = m_graph.objects(term, predicate);
        std::ranges::copy(m_graph.subjects(predicate, term), std::back_inserter(others));
        return others;
    }

    std::vector<Index> classesOf(TermId property, TermId predicate) const
    {
        std::vector<Index> classes;
        for (const TermId cls : m_graph.objects(property, predicate)) {
            addOnce(classes, m_entities.find(cls));
            for (const TermId joiner : {"owl:unionOf"_term, "owl:intersectionOf"_term}) {
                const TermId list = m_terms.isBlank(cls) ? m_graph.object(cls, joiner) : noTerm;
                for (const TermId member : list ? m_graph.listItems(list) : std::vector<TermId>())
                    addOnce(classes, m_entities.find(member));
            }
        }
        std::ranges::sort(classes);
        return classes;
    }

    Entities& m_entities;
    const Ontology& m_ontology;
    const Graph& m_graph;
    const Terms& m_terms;
    Names m_names;
    std::unordered_map<std::string, WordId> m_ids;
    std::unordered_map<TermId, bool> m_isPartOf;
};

void findAncestors(Entity& entity, Index own, const std::vector<std::vector<Index>>& upper)
{
    entity.ancestors.push_back({own, 0});
    for (std::size_t next = 0; next < entity.ancestors.size(); ++next) {
        const Entity::Ancestor lower = entity.ancestors[next];
        for (const Index above : upper[lower.entity]) {
            if (entity.ancestors.size() < maxAncestors && above != own && entity.stepsTo(above) == 0)
                entity.ancestors.push_back({above, lower.steps + 1});
        }
    }
}

} // namespace

int Entity::stepsTo(Index ancestor) const
{
    const auto found = std::ranges::find(ancestors, ancestor, &Ancestor::entity);
    return found == ancestors.end() ? 0 : found->steps;
}

Entities::Entities(const Ontology& of, const Progress& progress) : ontology(of)
{
    const Terms& terms = ontology.terms();
    Reader reader(*this);
    reader.list(ontology.classes(), Entity::Kind::Class);
    reader.list(ontology.declared(Construct::ObjectProperty), Entity::Kind::ObjectProperty);
    reader.list(ontology.declared(Construct::DataProperty), Entity::Kind::DataProperty);
    reader.list(ontology.graph().subjects("rdf:type"_term, "rdf:Property"_term), Entity::Kind::ObjectProperty);
    std::stable_sort(all.begin(), all.end(), [&](const Entity& left, const Entity& right) {
        return terms.text(left.term) < terms.text(right.term);
    });
    all.erase(std::unique(all.begin(), all.end(),
                          [](const Entity& left, const Entity& right) { return left.term == right.term; }),
              all.end());
    indexOfTerm.assign(terms.size(), absent);
    for (Index index = 0; index < size(); ++index)
        indexOfTerm[all[index].term] = index;

    const QString stage = Tr::tr("Reading names and hierarchies");
    std::vector<std::vector<Index>> upper(all.size());
    for (Index index = 0; index < size(); ++index) {
        progress.report(stage);
        Entity& entity = all[index];
        reader.readNames(entity);
        entity.isClass() ? reader.readClass(entity) : reader.readProperty(entity);
        std::ranges::sort(entity.parents);
        upper[index] = entity.parents;
        for (const Index whole : reader.wholesOf(entity))
            addOnce(upper[index], whole);
        std::ranges::sort(upper[index]);
    }
    for (Index index = 0; index < size(); ++index) {
        Entity& entity = all[index];
        findAncestors(entity, index, upper);
        for (const Index parent : entity.parents)
            all[parent].children.push_back(index);
        for (const Index above : upper[index])
            all[above].lower.push_back(index);
        for (const std::vector<Index>* ends : {&entity.domains, &entity.ranges}) {
            for (const Index cls : *ends)
                ++all[cls].uses;
        }
        // What is stated to be the same thing goes by its names too.
        for (const Index same : entity.equivalents)
            entity.names.push_back(Name(all[same].names.front()));
    }
}

std::optional<Index> Entities::find(TermId term) const
{
    return term < indexOfTerm.size() && indexOfTerm[term] != absent ? std::optional(indexOfTerm[term]) : std::nullopt;
}

} // namespace axiomat::matching
