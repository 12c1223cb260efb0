#pragma once

#include <QJsonObject>

namespace axiomat {

/// The object in a JSON file whose "formatVersion" is from 1 to `newestVersion`. `kind` names such files for the
/// user, as in "run file". Throws Error.
QJsonObject readVersionedJson(const QString& path, const QString& kind, int newestVersion);

} // namespace axiomat
