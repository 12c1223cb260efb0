#include "widgets/corpus/listingmodel.h"

#include "model/base/collation.h"
#include "widgets/text/richtext.h"

#include <QLocale>
#include <algorithm>
#include <numeric>

namespace axiomat {
namespace {

bool isCount(const QVariant& cell)
{
    return cell.typeId() == QMetaType::LongLong;
}

} // namespace

ListingModel::ListingModel(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent), m_headings(std::move(headings))
{
}

void ListingModel::setItems(std::size_t count, Cell cell)
{
    beginResetModel();
    m_cell = std::move(cell);
    m_sorted.resize(count);
    sortItems();
    filterItems();
    endResetModel();
}

void ListingModel::setFilter(const QString& text)
{
    beginResetModel();
    m_filter = text.trimmed();
    filterItems();
    endResetModel();
}

void ListingModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    setItems(m_sorted.size(), m_cell);
}

int ListingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int ListingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_headings.size());
}

QVariant ListingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QVariant cell = m_cell(itemAt(index.row()), index.column());
    const QString text = isCount(cell) ? QLocale().toString(cell.toLongLong()) : cell.toString();
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

void ListingModel::sortItems()
{
    std::iota(m_sorted.begin(), m_sorted.end(), std::size_t{0});
    if (m_sortColumn < 0)
        return;
    const Collation collation(QLocale().uiLanguages());
    std::vector<std::pair<qlonglong, std::string>> keys;
    keys.reserve(m_sorted.size());
    for (const std::size_t item : m_sorted) {
        const QVariant cell = m_cell(item, m_sortColumn);
        keys.emplace_back(isCount(cell) ? cell.toLongLong() : 0, collation.keyOf(cell.toString()));
    }
    std::ranges::stable_sort(m_sorted, [&](std::size_t left, std::size_t right) {
        return m_sortOrder == Qt::AscendingOrder ? keys[left] < keys[right] : keys[right] < keys[left];
    });
}

void ListingModel::filterItems()
{
    m_shown.clear();
    for (const std::size_t item : m_sorted) {
        bool matches = m_filter.isEmpty();
        for (int column = 0; !matches && column < m_headings.size(); ++column) {
            const QVariant cell = m_cell(item, column);
            matches = !isCount(cell) && cell.toString().contains(m_filter, Qt::CaseInsensitive);
        }
        if (matches)
            m_shown.push_back(item);
    }
}

} // namespace axiomat
