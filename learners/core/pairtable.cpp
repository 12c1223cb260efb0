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
    const QStringList yes{"+", "yes", "true", "1"};
    const QStringList no{"-", "−", "–", "no", "false", "0"};
    const QStringList unknown{"?", "unknown"};
    PairTable table{path};
    for (const TableRow& row : readTable(path, columns + QStringList{"label"})) {
        // A spreadsheet keeps a lone sign as text by an apostrophe, and may turn a hyphen into a dash.
        const QString label = row.cells[2].toLower().remove('\'');
        if (unknown.contains(label))
            continue;
        if (!yes.contains(label) && !no.contains(label))
            throw Error(Tr::tr("The label must be + or -, or ? for unknown, not “%1”.").arg(row.cells[2]), path,
                        row.line);
        table.rows.push_back({row.cells[0], row.cells[1], yes.contains(label), row.line});
    }
    return table;
}

} // namespace axiomat
