#pragma once

#include "model/base/table.h"

#include <functional>

namespace axiomat {

struct SparseTable {
    std::vector<TableRow> rows;
    QStringList optionalFound; ///< those of the optional columns that the header has
};

/// As readTable(), with more cells in each row for columns that may be empty or absent. It undoes the apostrophe that
/// tableText() puts before a formula.
SparseTable readSparseTable(const QString& path, const QStringList& columns, const QStringList& optionalColumns);

using RowVisitor = std::function<void(const TableRow&)>;

/// Hands over row after row of UTF-8 text, with all their cells; unless `lineLimit` is 0, only those of that many
/// lines.
void splitRows(std::string_view text, char separator, qint64 lineLimit, const RowVisitor& visit);

/// As readSparseTable(), but keeps no rows, and any cell may be empty. Returns the optional columns that were found.
QStringList visitTable(const QString& path, const QStringList& columns, const QStringList& optionalColumns,
                       const RowVisitor& visit);

} // namespace axiomat
