#pragma once

#include "model/base/collation.h"
#include "widgets/document/document.h"

#include <QSortFilterProxyModel>

namespace axiomat {

/// Filters rows, and sorts their texts as the language of the document's labels does.
class CollatedRows : public QSortFilterProxyModel {
public:
    CollatedRows(const Document& document, QObject* parent);

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    Collation m_collation;
};

} // namespace axiomat
