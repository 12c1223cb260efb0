#pragma once

#include "learners/annotation/sheet.h"
#include "widgets/review/rowtable.h"

namespace axiomat {

/// Shows a Sheet, without its columns of IRIs and those that are empty throughout.
class SheetTable : public RowTable {
    Q_OBJECT

public:
    /// It is as high as its rows, up to `maxRows` of them; with 0, as high as its layout makes it.
    SheetTable(const QString& objectName, const QString& accessibleName, int maxRows = 0);

    void setSheet(Sheet sheet);

private:
    void fitToContents();

    int m_maxRows;
};

} // namespace axiomat
