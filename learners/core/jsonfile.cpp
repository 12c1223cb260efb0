#include "learners/core/jsonfile.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QJsonDocument>

namespace axiomat {

QJsonObject readVersionedJson(const QString& path, const QString& kind, int newestVersion)
{
    const QByteArray bytes = readFile(path);
    QJsonParseError fault;
    QJsonObject json = QJsonDocument::fromJson(bytes, &fault).object();
    if (fault.error != QJsonParseError::NoError) {
        throw Error(Tr::tr("This is no %1, which is JSON in UTF-8: %2.").arg(kind, fault.errorString()), path,
                    bytes.left(fault.offset).count('\n') + 1);
    }
    const int version = json.value("formatVersion").toInt();
    if (version < 1)
        throw Error(Tr::tr("This is no %1: it has no “formatVersion”.").arg(kind), path);
    if (version > newestVersion)
        throw Error(Tr::tr("This %1 has format %2, which needs a newer Axiomat.").arg(kind, QString::number(version)),
                    path);
    return json;
}

} // namespace axiomat
