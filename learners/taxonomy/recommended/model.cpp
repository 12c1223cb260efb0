#include "learners/taxonomy/recommended/model.h"

#include "learners/core/jsonfile.h"
#include "learners/taxonomy/recommended/features.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonDocument>

namespace axiomat::isa {

namespace {

constexpr int formatVersion = 1;

constexpr std::array supplyNames{"allEvidence", "noHypernyms", "noDocuments"};
constexpr std::array parts{std::pair("alone", &Weights::alone), std::pair("inCompany", &Weights::inCompany),
                           std::pair("placing", &Weights::placing), std::pair("ancestor", &Weights::ancestor)};

QStringList featureIds()
{
    QStringList ids;
    std::ranges::transform(featureEntries(), std::back_inserter(ids), &FeatureInfo::id);
    return ids;
}

QJsonObject toJson(const Weights& weights)
{
    QJsonObject json{{"calibrated", weights.calibrated}};
    for (const auto& [name, member] : parts)
        json[name] = (weights.*member).toJson(featureIds());
    return json;
}

Weights weightsFrom(const QJsonValue& json, const QString& path)
{
    Weights weights{.calibrated = json["calibrated"].toBool()};
    for (const auto& [name, member] : parts)
        weights.*member = ChoiceModel::fromJson(json[name].toObject(), featureIds(), path);
    return weights;
}

} // namespace

std::vector<double> presumedWeights()
{
    std::vector<double> weights;
    std::ranges::transform(featureEntries(), std::back_inserter(weights), &FeatureEntry::presumed);
    return weights;
}

QByteArray modelFileText(const Model& model)
{
    QJsonObject json{{"formatVersion", formatVersion}, {"modelOf", "taxonomy"}, {"credit", model.credit}};
    for (std::size_t supply = 0; supply < SupplyCount; ++supply)
        json[supplyNames[supply]] = toJson(model.bySupply[supply]);
    return QJsonDocument(json).toJson();
}

Model readModel(const QString& path)
{
    const QJsonObject json =
        readVersionedJson(path.isEmpty() ? ":/models/taxonomy.json" : path, Tr::tr("model file"), formatVersion);
    if (json["modelOf"].toString() != "taxonomy")
        throw Error(Tr::tr("This is no model of taxonomies."), path);
    Model model{.credit = json["credit"].toString()};
    for (std::size_t supply = 0; supply < SupplyCount; ++supply)
        model.bySupply[supply] = weightsFrom(json[supplyNames[supply]], path);
    return model;
}

} // namespace axiomat::isa
