#include "learners/taxonomy/recommended/model.h"

#include "learners/core/jsonfile.h"
#include "learners/taxonomy/recommended/features.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonDocument>
#include <cmath>

namespace axiomat::isa {

namespace {

constexpr int formatVersion = 1;

constexpr std::array supplyNames{"allEvidence", "noHypernyms", "noDocuments"};
constexpr std::array parts{std::pair("alone", &Weights::alone), std::pair("inCompany", &Weights::inCompany),
                           std::pair("placing", &Weights::placing), std::pair("ancestor", &Weights::ancestor)};

QJsonObject toJson(const Weights& weights)
{
    const auto rounded = [](double weight) { return std::round(weight * 1e4) / 1e4; };
    QJsonObject json{{"calibrated", weights.calibrated}};
    for (const auto& [name, member] : parts) {
        const ChoiceModel& model = weights.*member;
        QJsonObject byFeature;
        for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
            if (rounded(model.weights[feature]) != 0)
                byFeature[featureEntries()[feature].id] = rounded(model.weights[feature]);
        }
        json[name] = QJsonObject{{"none", rounded(model.none)},
                                 {"slope", rounded(model.calibration.slope)},
                                 {"offset", rounded(model.calibration.offset)},
                                 {"weights", byFeature}};
    }
    return json;
}

Weights weightsFrom(const QJsonValue& json, const QString& path)
{
    Weights weights{.calibrated = json["calibrated"].toBool()};
    for (const auto& [name, member] : parts) {
        if (!json[name]["none"].isDouble() || !json[name]["weights"].isObject())
            throw Error(Tr::tr("The part “%1” of the model is missing or damaged.").arg(name), path);
        QJsonObject byFeature = json[name]["weights"].toObject();
        ChoiceModel& model = weights.*member;
        model.none = json[name]["none"].toDouble();
        model.calibration = {json[name]["slope"].toDouble(1), json[name]["offset"].toDouble()};
        for (const FeatureEntry& entry : featureEntries())
            model.weights.push_back(byFeature.take(entry.id).toDouble());
        if (!byFeature.isEmpty())
            throw Error(Tr::tr("A model uses the unknown feature “%1”.").arg(byFeature.begin().key()), path);
    }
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
