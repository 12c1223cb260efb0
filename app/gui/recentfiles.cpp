#include "app/gui/recentfiles.h"

#include <QFileInfo>
#include <QSettings>

namespace axiomat {
namespace {

constexpr auto key = "recentFiles";
constexpr int mostFiles = 8;

} // namespace

QStringList recentFiles()
{
    return QSettings().value(key).toStringList();
}

void addRecentFile(const QString& path)
{
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(key, paths.mid(0, mostFiles));
}

void clearRecentFiles()
{
    QSettings().remove(key);
}

} // namespace axiomat
