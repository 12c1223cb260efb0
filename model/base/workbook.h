#pragma once

#include <QFileInfo>
#include <QStringList>

namespace axiomat {

/// Whether a file is named as a spreadsheet program's own format, which is no table of text.
inline bool isWorkbook(const QString& path)
{
    return QStringList{"xlsx", "xls", "ods", "numbers"}.contains(QFileInfo(path).suffix().toLower());
}

} // namespace axiomat
