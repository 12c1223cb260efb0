#include "learners/relations/model.h"

#include "learners/core/jsonfile.h"
#include "learners/relations/features.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonDocument>

namespace axiomat::relations {

namespace {

constexpr int formatVersion = 1;

} // namespace

QByteArray modelFileText(const Model& model, const QString& credit)
{
    QJsonObject features;
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        features[idOf(Feature{feature})] =
            QJsonObject{{"mean", model.means[feature]}, {"weight", model.weights[feature]}};
    return QJsonDocument(QJsonObject{{"formatVersion", formatVersion},
                                     {"modelOf", "relations"},
                                     {"credit", credit},
                                     {"prior", model.prior},
                                     {"features", features}})
        .toJson();
}

Model readModel(const QString& path)
{
    const QJsonObject json =
        readVersionedJson(path.isEmpty() ? ":/models/relations.json" : path, Tr::tr("model file"), formatVersion);
    if (json["modelOf"].toString() != "relations")
        throw Error(Tr::tr("This is no model of relations."), path);
    const auto numberIn = [&](const QJsonValue& value, const QString& name) {
        if (!value.isDouble())
            throw Error(Tr::tr("The model lacks a number for “%1”.").arg(name), path);
        return value.toDouble();
    };
    Model model{numberIn(json["prior"], "prior")};
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        const QString id = idOf(Feature{feature});
        model.means.push_back(numberIn(json["features"][id]["mean"], id));
        model.weights.push_back(numberIn(json["features"][id]["weight"], id));
    }
    return model;
}

} // namespace axiomat::relations
