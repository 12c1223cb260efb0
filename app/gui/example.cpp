#include "app/gui/example.h"

#include "model/base/files.h"

#include <QDir>
#include <QStandardPaths>

namespace axiomat {

QString copyOfExample()
{
    const QByteArray example = readFile(":/example/kitchen.ttl");
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    for (int number = 1;; ++number) {
        QString path = folder.filePath(number == 1 ? "kitchen.ttl" : QString("kitchen-%1.ttl").arg(number));
        if (!QFile::exists(path))
            writeFileAtomically(path, example);
        if (readFile(path) == example)
            return path;
    }
}

} // namespace axiomat
