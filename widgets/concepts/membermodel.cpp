#include "widgets/concepts/membermodel.h"

#include "widgets/text/richtext.h"

#include <QFont>
#include <QGuiApplication>

namespace axiomat {

void MemberModel::setRows(QList<MemberRow> rows)
{
    if (std::ranges::equal(rows, std::as_const(m_rows), {}, &MemberRow::iri, &MemberRow::iri)) {
        m_rows = std::move(rows);
        announceData();
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void MemberModel::announceData()
{
    if (!m_rows.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, 1));
}

void MemberModel::toggle(const std::vector<int>& rows)
{
    if (std::ranges::none_of(rows, [this](int row) { return m_rows.at(row).isKept.has_value(); }))
        return;
    const bool keeps = std::ranges::none_of(rows, [this](int row) { return m_rows.at(row).isKept == true; });
    for (const int row : rows) {
        if (m_rows[row].isKept)
            m_rows[row].isKept = keeps;
    }
    announceData();
    emit toggled();
}

QStringList MemberModel::dropped() const
{
    QStringList iris;
    for (const MemberRow& row : m_rows) {
        if (row.isKept == false)
            iris << row.iri;
    }
    return iris;
}

QVariant MemberModel::data(const QModelIndex& index, int role) const
{
    const MemberRow& row = m_rows[index.row()];
    const bool isName = index.column() == 0;
    if (role == Qt::DisplayRole)
        return isName ? row.label : row.note;
    if (role == Qt::ToolTipRole)
        return plainToolTip(row.label + '\n' + (isName ? row.iri : row.note));
    if (role == Qt::CheckStateRole && isName && row.isKept)
        return *row.isKept ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ForegroundRole && (!isName || row.isKept == false))
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::FontRole && row.isKept == false) {
        QFont font;
        font.setStrikeOut(true);
        return font;
    }
    return {};
}

Qt::ItemFlags MemberModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.column() == 0 && m_rows[index.row()].isKept.has_value());
}

bool MemberModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole && value != data(index, role))
        toggle({index.row()});
    return role == Qt::CheckStateRole;
}

} // namespace axiomat
