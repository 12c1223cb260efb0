#pragma once

#include <QStringList>
#include <vector>

namespace axiomat {

/// Pairs of classes or terms as a user listed them.
struct PairTable {
    struct Row {
        QString first;
        QString second;
        bool positive = false; ///< in labelled tables only
        qint64 line = 0;
    };

    QString path;
    std::vector<Row> rows;
};

/// Reads the two columns with these headings. Throws Error with file, line and cause.
PairTable readPairs(const QString& path, const QStringList& columns);
/// The same with the column "label", which holds + or -, yes or no, true or false, 1 or 0. Rows with ? are left out.
PairTable readLabelledPairs(const QString& path, const QStringList& columns);

} // namespace axiomat
