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
    return QJsonDocument(QJsonObject{{"formatVersion", formatVersion},
                                     {"modelOf", "relations"},
                                     {"credit", credit},
                                     {"tree", model.tree.toJson(featureIds())}})
        .toJson();
}

Model readModel(const QString& path)
{
    const QJsonObject json =
        readVersionedJson(path.isEmpty() ? ":/models/relations.json" : path, Tr::tr("model file"), formatVersion);
    if (json["modelOf"].toString() != "relations")
        throw Error(Tr::tr("This is no model of relations."), path);
    try {
        return {AdTree::fromJson(json["tree"].toObject(), featureIds())};
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause, path);
    }
}

} // namespace axiomat::relations
