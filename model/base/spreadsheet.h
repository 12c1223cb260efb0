#pragma once

// Tables that go to a spreadsheet and come back from one.

#include "model/base/sparsetable.h"

namespace axiomat {

/// A comma for a name that ends in ".csv", else a tab.
char separatorFor(const QString& path);

/// As tableText(), but no cell is split by a spreadsheet that takes commas, semicolons and tabs for separators at once.
QByteArray spreadsheetText(const QStringList& header, const std::vector<QStringList>& rows, char separator);

/// As visitTable(), for a file that is in `charset` unless it has a byte order mark.
QStringList visitEncodedTable(const QString& path, const QByteArray& charset, const QStringList& columns,
                              const QStringList& optionalColumns, const RowVisitor& visit);

} // namespace axiomat
