#include "widgets/corpus/rememberedcorpus.h"

#include "model/base/files.h"

#include <QFileInfo>
#include <QSettings>

namespace axiomat {
namespace {

/// A path cannot be a key itself: settings take its slashes for groups.
QString keyOf(const QString& ontologyPath)
{
    return "corpora/" + digestOf(QFileInfo(ontologyPath).absoluteFilePath().toUtf8());
}

} // namespace

QStringList rememberedCorpus(const QString& ontologyPath)
{
    return QSettings().value(keyOf(ontologyPath)).toStringList();
}

void rememberCorpus(const QString& ontologyPath, const QStringList& paths)
{
    if (paths.isEmpty())
        QSettings().remove(keyOf(ontologyPath));
    else
        QSettings().setValue(keyOf(ontologyPath), paths);
}

} // namespace axiomat
