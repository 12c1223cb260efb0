#pragma once

#include "model/base/table.h"

namespace axiomat {

struct SparseTable {
    std::vector<TableRow> rows;
    QStringList optionalFound; ///< those of the optional columns that the header has
};

/// As readTable(), with more cells in each row for columns that may be empty or absent. It undoes the apostrophe that
/// tableText() puts before a formula.
SparseTable readSparseTable(const QString& path, const QStringList& columns, const QStringList& optionalColumns);

} // namespace axiomat
