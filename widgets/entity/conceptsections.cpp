#include "widgets/entity/conceptsections.h"

#include "model/base/tr.h"
#include "model/owl/concepts.h"

#include <algorithm>
#include <array>

namespace axiomat {
namespace {

struct Link {
    const char* title;
    std::string_view property;
    std::string_view inverse;
    bool alwaysShown = false;
};

constexpr auto links = std::to_array<Link>({
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Broader"), "broader", "narrower", true},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Narrower"), "narrower", "broader", true},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Related"), "related", "related"},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Top Concept Of"), "topConceptOf", "hasTopConcept"},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "In Scheme"), "inScheme"},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Exact Match"), "exactMatch", "exactMatch"},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Close Match"), "closeMatch", "closeMatch"},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Broader Match"), "broadMatch", "narrowMatch"},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Narrower Match"), "narrowMatch", "broadMatch"},
    {QT_TRANSLATE_NOOP("axiomat::Tr", "Related Match"), "relatedMatch", "relatedMatch"},
});

void addByLabel(EntitySheet& sheet, const QString& title, const std::vector<TermId>& entities)
{
    std::vector<std::pair<QString, TermId>> sorted;
    sorted.reserve(entities.size());
    for (const TermId entity : entities)
        sorted.emplace_back(sheet.names().label(entity).toCaseFolded(), entity);
    std::ranges::sort(sorted);
    sheet.addSection(title, sorted, [&](const auto& entry) { return sheet.value(entry.second); });
}

} // namespace

void writeConceptSections(EntitySheet& sheet, TermId entity)
{
    const Ontology& ontology = sheet.ontology();
    if (entity == conceptHierarchy.top) {
        if (const TermId scheme = skosTerm(ontology.terms(), "ConceptScheme"); scheme != noTerm)
            addByLabel(sheet, Tr::tr("Concept Schemes"), assertedInstances(ontology, scheme));
        if (const std::vector<TermId> roots = rootsOf(ontology, conceptHierarchy); !roots.empty())
            addByLabel(sheet, Tr::tr("Top Concepts"), roots);
    } else if (isConcept(ontology, entity)) {
        for (const Link& link : links) {
            const std::vector<TermId> others = linkedBySkos(ontology, entity, link.property, link.inverse);
            if (!others.empty() || link.alwaysShown)
                addByLabel(sheet, Tr::tr(link.title), others);
        }
    }
}

bool isConceptLink(const Terms& terms, const Axiom& axiom)
{
    if (!(axiom.is(Construct::AnnotationAssertion) || axiom.is(Construct::ObjectPropertyAssertion)) ||
        !axiom.annotations.empty() || !terms.isIri(axiom[2].term) || !terms.isIri(axiom[0].term))
        return false;
    const std::string_view name = localName(terms.text(axiom[0].term));
    return std::ranges::count(links, name, &Link::property) > 0 && skosTerm(terms, name) == axiom[0].term;
}

} // namespace axiomat
