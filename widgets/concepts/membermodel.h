#pragma once

#include <QAbstractTableModel>

namespace axiomat {

struct MemberRow {
    QString iri;
    QString label;
    QString note;
    std::optional<bool> isKept; ///< none for what cannot be dropped
};

/// The members or near misses of a concept. A member is dropped by clearing its check box.
class MemberModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The same individuals keep their selection.
    void setRows(QList<MemberRow> rows);
    /// Drops the rows, or takes them back if all are dropped.
    void toggle(const std::vector<int>& rows);
    QStringList dropped() const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void toggled();

private:
    void announceData();

    QList<MemberRow> m_rows;
};

} // namespace axiomat
