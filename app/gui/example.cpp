#include "app/gui/example.h"

#include "learners/core/example.h"
#include "model/base/files.h"
#include "widgets/run/rememberedinputs.h"

#include <QStandardPaths>

namespace axiomat {

QString copyOfExample()
{
    const QByteArray example = exampleOntology();
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    for (int number = 1;; ++number) {
        QString path = folder.filePath(number == 1 ? "kitchen.ttl" : QString("kitchen-%1.ttl").arg(number));
        if (!QFile::exists(path))
            writeFileAtomically(path, example);
        if (readFile(path) != example)
            continue;
        Arguments inputs = copyOfExampleInputs(folder.filePath("kitchen-inputs"));
        inputs.insert(rememberedInputs(path));
        rememberInputs(path, inputs);
        return path;
    }
}

} // namespace axiomat
