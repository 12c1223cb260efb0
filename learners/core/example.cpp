#include "learners/core/example.h"

#include "model/base/files.h"

namespace axiomat {
namespace {

constexpr auto ontologyResource = ":/example/kitchen.ttl";

void copyMissing(const QFileInfo& original, const QString& path)
{
    if (original.isDir()) {
        for (const QFileInfo& each : QDir(original.filePath()).entryInfoList())
            copyMissing(each, path + '/' + each.fileName());
    } else if (original.filePath() != ontologyResource && !QFileInfo::exists(path)) {
        QFileInfo(path).dir().mkpath(".");
        writeFileAtomically(path, readFile(original.filePath()));
    }
}

} // namespace

QByteArray exampleOntology()
{
    return readFile(ontologyResource);
}

Arguments copyOfExampleInputs(const QDir& folder)
{
    copyMissing(QFileInfo(":/example"), folder.absolutePath());
    return {{"corpus", QStringList{folder.absoluteFilePath("documents")}},
            {"terms", folder.absoluteFilePath("terms.txt")},
            {"target", folder.absoluteFilePath("grocery.ttl")},
            {"abox", QStringList{folder.absoluteFilePath("instances")}}};
}

} // namespace axiomat
