#include "app/gui/example.h"

#include "model/base/files.h"
#include "widgets/corpus/rememberedcorpus.h"

#include <QDir>
#include <QStandardPaths>

namespace axiomat {
namespace {

/// Documents that the user changed are left alone.
QString copyOfDocuments(const QDir& folder)
{
    const QDir copies(folder.filePath("kitchen-documents"));
    copies.mkpath(".");
    for (const QFileInfo& document : QDir(":/example/documents").entryInfoList()) {
        if (!copies.exists(document.fileName()))
            writeFileAtomically(copies.filePath(document.fileName()), readFile(document.filePath()));
    }
    return copies.path();
}

} // namespace

QString copyOfExample()
{
    const QByteArray example = readFile(":/example/kitchen.ttl");
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    for (int number = 1;; ++number) {
        QString path = folder.filePath(number == 1 ? "kitchen.ttl" : QString("kitchen-%1.ttl").arg(number));
        if (!QFile::exists(path))
            writeFileAtomically(path, example);
        if (readFile(path) != example)
            continue;
        if (const QString documents = copyOfDocuments(folder); rememberedCorpus(path).isEmpty())
            rememberCorpus(path, {documents});
        return path;
    }
}

} // namespace axiomat
