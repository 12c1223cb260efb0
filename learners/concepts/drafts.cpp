#include "learners/concepts/drafts.h"

#include "learners/text/words.h"
#include "model/owl/rendering.h"
#include "model/syntax/functional.h"

namespace axiomat {
namespace {

constexpr std::size_t nearMissesKept = 20;

QList<ClassOrTerm> labelled(const Names& names, const std::vector<TermId>& classes)
{
    QList<ClassOrTerm> list;
    for (const TermId cls : classes)
        list.append({names.ontology().terms().string(cls), names.label(cls)});
    std::ranges::sort(list, {}, &ClassOrTerm::iri);
    return list;
}

/// Those that fail one condition, or meet all of a description without being members.
std::vector<Individual> nearMissesAround(const InstanceData& data, const FoundConcept& found)
{
    std::vector<Individual> near = found.isExact ? std::vector<Individual>() : membersOf(data, found.definition);
    for (const NearMiss& miss : nearMissesOf(data, found.definition))
        near.push_back(miss.individual);
    std::erase_if(near, [&](Individual each) { return std::ranges::binary_search(found.members, each); });
    near.resize(std::min(near.size(), nearMissesKept));
    return near;
}

void addParts(const Ontology& ontology, const FoundConcept& composite, ConceptDraft& draft)
{
    const Terms& terms = ontology.terms();
    std::vector<TermId> targets = composite.classes;
    for (const auto& relations : {composite.internal, composite.external}) {
        for (const auto& [subject, property, object] : relations) {
            draft.relations.append({terms.string(subject), terms.string(property), terms.string(object)});
            if (std::ranges::count(targets, object) == 0)
                targets.push_back(object);
        }
    }
    for (const TermId target : targets)
        draft.parts.append({{{}, "has " + wordsOf(Names(ontology).label(target)).join(' ')}, terms.string(target)});
}

} // namespace

QStringList irisOf(const InstanceData& data, std::span<const Individual> individuals)
{
    const Terms& terms = data.ontology->terms();
    QStringList iris;
    for (const Individual individual : individuals) {
        if (terms.isIri(data.individuals[individual]))
            iris << terms.string(data.individuals[individual]);
    }
    return iris;
}

ConceptDraft draftOf(const Names& names, const InstanceData& data, const FoundConcept& found,
                     const ConceptStanding& standing)
{
    const Terms& terms = data.ontology->terms();
    ConceptDraft draft{.kind = static_cast<ConceptDraft::Kind>(found.kind),
                       .definition = functionalText(terms, canonical(terms, found.definition)),
                       .isExact = found.isExact,
                       .parents = labelled(names, standing.parents),
                       .children = labelled(names, standing.children)};
    for (const TermId cls : found.classes)
        draft.classes << terms.string(cls);
    if (found.kind == FoundConcept::Kind::Composite)
        addParts(*data.ontology, found, draft);
    return draft;
}

ConceptDraft withIndividuals(ConceptDraft draft, const InstanceData& data, const FoundConcept& found)
{
    draft.individuals = irisOf(data, found.members);
    draft.nearMisses = irisOf(data, nearMissesAround(data, found));
    return draft;
}

void giveIrisToParts(const Ontology& ontology, const std::vector<ConceptDraft*>& drafts)
{
    Terms& terms = ontology.terms();
    std::vector<ConceptDraft::Part*> lacking;
    QStringList labels;
    QStringList targets;
    for (ConceptDraft* draft : drafts) {
        for (ConceptDraft::Part& part : draft->parts) {
            for (const TermId known : ontology.graph().subjects("rdfs:range"_term, terms.iri(part.target))) {
                if (wordsOf(Names(ontology).label(known)) == wordsOf(part.property.label))
                    part.property.iri = terms.string(known);
            }
            if (!part.property.iri.isEmpty())
                continue;
            lacking.push_back(&part);
            if (!targets.contains(part.target)) {
                targets << part.target;
                labels << part.property.label;
            }
        }
    }
    if (lacking.empty())
        return;
    const std::vector<TermId> iris = stablePropertyIris(ontology, labels);
    for (ConceptDraft::Part* part : lacking)
        part->property.iri = terms.string(iris[targets.indexOf(part->target)]);
}

QList<Measure> traitMeasures(const Names& names, const std::vector<Distinction>& distinctions)
{
    QList<Measure> measures;
    for (const auto& [trait, memberShare, otherShare] : distinctions) {
        const QString id = "trait-" + QString::number(measures.size() / 2 + 1);
        const QString title = manchesterText(names, trait);
        measures << Measure{id + "-members", title, memberShare} << Measure{id + "-others", title, otherShare};
    }
    return measures;
}

} // namespace axiomat
