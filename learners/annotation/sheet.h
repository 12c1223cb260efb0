#pragma once

#include <QJsonArray>
#include <QVariantList>
#include <vector>

namespace axiomat {

/// A table that both front ends show and export.
struct Sheet {
    struct Column {
        QString id;    ///< the heading in files, and the key in JSON
        QString title; ///< the heading on screen
    };

    std::vector<Column> columns;
    /// A cell is a QString, an int, a double, or null for a figure that is undefined.
    std::vector<QVariantList> rows;

    /// As people read it: three decimals, and "undefined" for null.
    static QString cellText(const QVariant& cell);
    /// Tab-separated, and safe to open in a spreadsheet.
    QByteArray text() const;
    /// An object a row.
    QJsonArray json() const;
};

} // namespace axiomat
