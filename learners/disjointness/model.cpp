#include "learners/disjointness/model.h"

#include "learners/core/jsonfile.h"
#include "learners/disjointness/features.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace axiomat {

namespace {

constexpr int formatVersion = 1;

QJsonObject toJson(const PairClassifier& classifier)
{
    return {{"tree", classifier.tree.toJson(pairFeatureIds())},
            {"slope", classifier.sigmoid.slope},
            {"offset", classifier.sigmoid.offset},
            {"calibrated", classifier.calibrated}};
}

PairClassifier classifierFrom(const QJsonValue& json)
{
    if (!json["slope"].isDouble() || !json["offset"].isDouble())
        throw Error(Tr::tr("A method lacks its slope or its offset."));
    return {AdTree::fromJson(json["tree"].toObject(), pairFeatureIds()),
            {json["slope"].toDouble(), json["offset"].toDouble()},
            json["calibrated"].toBool()};
}

} // namespace

QByteArray modelFileText(const DisjointnessModel& model)
{
    return QJsonDocument(QJsonObject{{"formatVersion", formatVersion},
                                     {"modelOf", "disjointness"},
                                     {"credit", model.credit},
                                     {"features", QJsonArray::fromStringList(pairFeatureIds())},
                                     {"default", toJson(model.recommended)},
                                     {"paper", toJson(model.paper)}})
        .toJson();
}

DisjointnessModel readDisjointnessModel(const QString& path)
{
    const QJsonObject json =
        readVersionedJson(path.isEmpty() ? ":/models/disjointness.json" : path, Tr::tr("model file"), formatVersion);
    if (json["modelOf"].toString() != "disjointness")
        throw Error(Tr::tr("This is no model of disjointness."), path);
    try {
        return {classifierFrom(json["default"]), classifierFrom(json["paper"]), json["credit"].toString()};
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause, path);
    }
}

} // namespace axiomat
