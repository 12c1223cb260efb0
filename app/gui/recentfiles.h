#pragma once

#include <QStringList>

namespace axiomat {

/// The ontologies last opened or saved, newest first, as kept in the user's settings.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace axiomat
