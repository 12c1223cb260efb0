#include "widgets/annotate/sheettable.h"

#include "widgets/corpus/listingmodel.h"

#include <QHeaderView>

namespace axiomat {

SheetTable::SheetTable(const QString& objectName, const QString& accessibleName, int maxRows)
    : RowTable(nullptr, objectName, accessibleName), m_maxRows(maxRows)
{
    setFrameShape(StyledPanel);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setResizeContentsPrecision(100);
    setSheet({});
}

void SheetTable::setSheet(Sheet sheet)
{
    QStringList headings;
    QList<int> shown;
    for (int column = 0; column < int(sheet.columns.size()); ++column) {
        const auto& [id, title] = sheet.columns[std::size_t(column)];
        const auto isFilled = [column](const QVariantList& row) { return !Sheet::cellText(row[column]).isEmpty(); };
        if (id != "class1" && id != "class2" && (sheet.rows.empty() || std::ranges::any_of(sheet.rows, isFilled))) {
            headings << title;
            shown << column;
        }
    }
    const std::size_t count = sheet.rows.size();
    auto* listing = new ListingModel(headings, this);
    listing->setItems(count, [rows = std::move(sheet.rows), shown](std::size_t row, int column) -> QVariant {
        const QVariant& cell = rows[row][shown[column]];
        return cell.typeId() == QMetaType::Int ? QVariant(cell.toLongLong()) : Sheet::cellText(cell);
    });
    const std::unique_ptr<QAbstractItemModel> former(model());
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setModel(listing);
    fitToContents();
}

void SheetTable::fitToContents()
{
    const int letter = fontMetrics().averageCharWidth();
    const int last = model()->columnCount() - 1;
    horizontalHeader()->setStretchLastSection(false);
    for (int column = 0; column <= last; ++column) {
        const int content = column == last ? 0 : std::min(sizeHintForColumn(column) + 3 * letter, 40 * letter);
        setColumnWidth(column, std::max(content, horizontalHeader()->sectionSizeHint(column)));
    }
    horizontalHeader()->setStretchLastSection(true);
    if (m_maxRows == 0)
        return;
    const auto heightOf = [this](int rows) {
        return horizontalHeader()->sizeHint().height() + 2 * frameWidth() +
               std::min(rows, model()->rowCount()) * verticalHeader()->defaultSectionSize();
    };
    setMinimumHeight(heightOf(3));
    setMaximumHeight(heightOf(m_maxRows));
}

} // namespace axiomat
