#pragma once

#include <QStringList>
#include <vector>

namespace axiomat {

struct TableRow {
    qint64 line = 0;   ///< where the row ends in its file
    QStringList cells; ///< trimmed, in the order of the columns asked for
};

/// Reads the named columns of a table separated by tabs, commas or semicolons. The header is the first row that names
/// them all, ignoring case, spaces and punctuation; whatever is above it, empty rows and other columns are passed over.
/// Throws Error with file and line, also for a row that leaves one of the columns empty.
std::vector<TableRow> readTable(const QString& path, const QStringList& columns);

/// Tab-separated UTF-8. A cell that a spreadsheet would take for a formula gets a leading apostrophe.
QByteArray tableText(const QStringList& header, const std::vector<QStringList>& rows);

} // namespace axiomat
