#include "learners/core/pairtable.h"

#include "model/base/error.h"
#include "model/base/table.h"
#include "model/base/tr.h"

namespace axiomat {

PairTable readPairs(const QString& path, const QStringList& columns)
{
    PairTable table{path};
    for (const TableRow& row : readTable(path, columns))
        table.rows.push_back({row.cells[0], row.cells[1], false, row.line});
    return table;
}

PairTable readLabelledPairs(const QString& path, const QStringList& columns)
{
    PairTable table{path};
    for (const TableRow& row : readTable(path, columns + QStringList{"label"})) {
        const QString& label = row.cells[2];
        if (label != "+" && label != "-")
            throw Error(Tr::tr("The label must be + or -, not “%1”.").arg(label), path, row.line);
        table.rows.push_back({row.cells[0], row.cells[1], label == "+", row.line});
    }
    return table;
}

} // namespace axiomat
