#pragma once

#include <QAbstractTableModel>
#include <functional>
#include <vector>

namespace axiomat {

/// Read-only rows of text and counts that are asked for only when needed, filtered and sorted.
class ListingModel : public QAbstractTableModel {
public:
    /// A QString, or a count as qlonglong.
    using Cell = std::function<QVariant(std::size_t item, int column)>;

    ListingModel(QStringList headings, QObject* parent);

    void setItems(std::size_t count, Cell cell);
    /// Keeps the items that have this text in some column, in any letter case.
    void setFilter(const QString& text);
    std::size_t itemAt(int row) const { return m_shown[static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void sortItems();
    void filterItems();

    QStringList m_headings;
    Cell m_cell;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<std::size_t> m_sorted;
    std::vector<std::size_t> m_shown;
};

} // namespace axiomat
