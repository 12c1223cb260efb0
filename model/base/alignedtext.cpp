#include "model/base/alignedtext.h"

#include <algorithm>

namespace axiomat {

QString aligned(const std::vector<QStringList>& rows, qsizetype textColumns)
{
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column] = column < textColumns ? row[column].leftJustified(widths[column])
                                               : row[column].rightJustified(widths[column]);
        text += row.join("  ") + '\n';
    }
    return text;
}

} // namespace axiomat
