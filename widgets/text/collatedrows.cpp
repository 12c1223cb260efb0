#include "widgets/text/collatedrows.h"

namespace axiomat {

CollatedRows::CollatedRows(const Document& document, QObject* parent)
    : QSortFilterProxyModel(parent), m_collation(document.languages())
{
    connect(&document, &Document::languagesChanged, this, [this, &document] {
        m_collation = Collation(document.languages());
        invalidate();
    });
}

bool CollatedRows::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    const QVariant first = left.data(sortRole());
    return first.typeId() == QMetaType::QString
               ? m_collation.isBefore(first.toString(), right.data(sortRole()).toString())
               : QSortFilterProxyModel::lessThan(left, right);
}

} // namespace axiomat
