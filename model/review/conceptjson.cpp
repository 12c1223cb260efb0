#include "model/review/conceptjson.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace axiomat {
namespace {

constexpr auto kindIds = std::to_array<const char*>({"specialisation", "generalisation", "group", "composite"});

constexpr auto textLists =
    std::to_array<std::pair<const char*, QStringList ConceptDraft::*>>({{"classes", &ConceptDraft::classes},
                                                                        {"individuals", &ConceptDraft::individuals},
                                                                        {"dropped", &ConceptDraft::dropped},
                                                                        {"nearMisses", &ConceptDraft::nearMisses},
                                                                        {"otherNames", &ConceptDraft::otherNames}});

constexpr auto classLists = std::to_array<std::pair<const char*, QList<ClassOrTerm> ConceptDraft::*>>(
    {{"parents", &ConceptDraft::parents}, {"children", &ConceptDraft::children}});

} // namespace

QJsonObject jsonOf(const ConceptDraft& draft)
{
    QJsonArray relations;
    for (const auto& [subject, property, object] : draft.relations)
        relations.append(QJsonArray{subject, property, object});
    QJsonArray parts;
    for (const auto& [property, target] : draft.parts)
        parts.append(QJsonObject{{"iri", property.iri}, {"label", property.label}, {"target", target}});
    QJsonObject json{{"kind", kindIds[static_cast<std::size_t>(draft.kind)]},
                     {"definition", draft.definition},
                     {"exact", draft.isExact},
                     {"classifies", draft.classifies},
                     {"relations", relations},
                     {"parts", parts}};
    for (const auto& [key, list] : textLists)
        json[key] = QJsonArray::fromStringList(draft.*list);
    for (const auto& [key, list] : classLists) {
        QJsonArray classes;
        for (const auto& [iri, label] : draft.*list)
            classes.append(QJsonObject{{"iri", iri}, {"label", label}});
        json[key] = classes;
    }
    return json;
}

ConceptDraft conceptFrom(const QJsonValue& json)
{
    const auto* kind = std::ranges::find_if(kindIds, [&](const char* id) { return json["kind"].toString() == id; });
    if (kind == kindIds.end())
        throw Error(Tr::tr("Its kind “%1” is unknown.").arg(json["kind"].toString()));
    ConceptDraft draft{.kind = static_cast<ConceptDraft::Kind>(kind - kindIds.begin()),
                       .definition = json["definition"].toString(),
                       .isExact = json["exact"].toBool(),
                       .classifies = json["classifies"].toBool()};
    for (const auto& [key, list] : textLists)
        draft.*list = json[key].toVariant().toStringList();
    for (const auto& [key, list] : classLists) {
        for (const QJsonValue each : json[key].toArray())
            (draft.*list).append({each["iri"].toString(), each["label"].toString()});
    }
    for (const QJsonValue each : json["relations"].toArray())
        draft.relations.append({each[0].toString(), each[1].toString(), each[2].toString()});
    for (const QJsonValue each : json["parts"].toArray())
        draft.parts.append({{each["iri"].toString(), each["label"].toString()}, each["target"].toString()});
    if (isOfClasses(draft) && draft.classes.isEmpty())
        throw Error(Tr::tr("Its concept has no classes."));
    return draft;
}

void setConcept(Proposal& proposal, const ConceptDraft& draft)
{
    proposal.properties = {QString::fromUtf8(QJsonDocument(jsonOf(draft)).toJson(QJsonDocument::Compact))};
}

bool hasConcept(const Proposal& proposal)
{
    return proposal.kind == ProposalKind::Concept && !proposal.properties.isEmpty();
}

ConceptDraft conceptIn(const Proposal& proposal)
{
    if (!hasConcept(proposal))
        throw Error(Tr::tr("Proposal %1 is no concept from a run, so it cannot be reshaped.").arg(proposal.id));
    return conceptFrom(QJsonDocument::fromJson(proposal.properties.front().toUtf8()).object());
}

} // namespace axiomat
