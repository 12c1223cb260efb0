#include "learners/core/example.h"

#include "model/base/files.h"

namespace axiomat {
namespace {

void copyMissing(const QFileInfo& original, const QString& path)
{
    if (original.isDir()) {
        for (const QFileInfo& each : QDir(original.filePath()).entryInfoList())
            copyMissing(each, path + '/' + each.fileName());
    } else if (!QFileInfo::exists(path)) {
        QFileInfo(path).dir().mkpath(".");
        writeFileAtomically(path, readFile(original.filePath()));
    }
}

} // namespace

QByteArray exampleOntology()
{
    return readFile(":/example/kitchen.ttl");
}

Arguments copyOfExampleInputs(const QDir& folder)
{
    const auto copyOf = [&](const QString& name) {
        QString path = folder.absoluteFilePath(name);
        copyMissing(QFileInfo(":/example/" + name), path);
        return path;
    };
    return {{"corpus", QStringList{copyOf("documents")}},
            {"terms", copyOf("terms.txt")},
            {"target", copyOf("grocery.ttl")},
            {"abox", QStringList{copyOf("recipes")}}};
}

} // namespace axiomat
