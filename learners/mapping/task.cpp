#include "learners/mapping/task.h"

#include "model/owl/hierarchy.h"
#include "model/review/mapping.h"

namespace axiomat {
namespace {

/// The class or property with this IRI; noTerm if the ontology has none.
TermId entityIn(const Ontology& ontology, std::string_view iri)
{
    const TermId term = ontology.terms().findIri(iri);
    const Construct kind = term ? ontology.kindOf(term) : Construct::Iri;
    return kind == Construct::Class || kind == Construct::ObjectProperty || kind == Construct::DataProperty ? term
                                                                                                            : noTerm;
}

void addStored(const Ontology& open, MappingTask& task)
{
    for (const StoredMapping& stored : readMappings(open)) {
        const EntityPair pair{entityIn(*task.source, stored.mapping.subject.iri.toStdString()),
                              entityIn(*task.target, stored.mapping.object.iri.toStdString())};
        if (!pair.source || !pair.target)
            continue;
        task.decided.push_back(pair);
        if (stored.review.verdict == Verdict::Accepted &&
            task.source->kindOf(pair.source) == task.target->kindOf(pair.target))
            task.accepted.push_back({pair, stored.mapping.relation, 1});
    }
}

void addShared(MappingTask& task)
{
    const Ontology& source = *task.source;
    std::vector<TermId> entities = source.classes();
    for (const Construct kind : {Construct::ObjectProperty, Construct::DataProperty})
        std::ranges::copy(source.declared(kind), std::back_inserter(entities));
    for (const TermId entity : entities) {
        const TermId same = entityIn(*task.target, source.terms().text(entity));
        if (!same || !isMappable(source, entity) || source.kindOf(entity) != task.target->kindOf(same))
            continue;
        std::vector<TermId> equals = assertedEquivalents(source, entity);
        equals.push_back(entity);
        for (const TermId equal : equals) {
            task.accepted.push_back({{equal, same}, MatchRelation::Equivalent, 1});
            task.decided.push_back({equal, same});
        }
    }
}

} // namespace

MappingTask mappingTaskOf(const OntologyPtr& open, const OntologyPtr& other)
{
    MappingTask task{.source = withoutMappingAxioms(open), .target = other};
    addStored(*open, task);
    addShared(task);
    sortUnique(task.decided);
    const auto keyOf = [](const Match& match) { return std::pair(match.pair, match.relation); };
    std::ranges::sort(task.accepted, {}, keyOf);
    const auto isSame = [&](const Match& left, const Match& right) { return keyOf(left) == keyOf(right); };
    task.accepted.erase(std::unique(task.accepted.begin(), task.accepted.end(), isSame), task.accepted.end());
    return task;
}

bool isMappable(const Ontology& ontology, TermId entity)
{
    const std::string_view iri = ontology.terms().text(entity);
    const auto holdsIt = [&](const KnownNamespace& space) {
        return space.prefix != "obo" && iri.starts_with(space.iri);
    };
    return std::ranges::none_of(knownNamespaces, holdsIt) && !ontology.isDeprecated(entity);
}

bool isProposable(const MappingTask& task, EntityPair pair)
{
    return isMappable(*task.source, pair.source) && isMappable(*task.target, pair.target) &&
           !entityIn(*task.target, task.source->terms().text(pair.source)) &&
           !entityIn(*task.source, task.target->terms().text(pair.target));
}

} // namespace axiomat
