#pragma once

#include "widgets/corpus/listingmodel.h"

#include <QWidget>

class QLabel;

namespace axiomat {

class RowTable;

/// A table with a filter field above it and a hint below. The columns share the width.
class Listing : public QWidget {
    Q_OBJECT

public:
    /// The table gets `name` as its object name, and the field `name` + "Filter".
    Listing(const QString& name, const QString& title, const QStringList& headings);

    RowTable& table() const { return *m_table; }
    void setItems(std::size_t count, ListingModel::Cell cell, const QString& hint);
    /// Makes the rows act as links.
    void activateOnClick();

signals:
    /// By a double click or Enter.
    void activated(std::size_t item);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void activate(const QModelIndex& index);

    ListingModel* m_model;
    RowTable* m_table;
    QLabel* m_hint;
};

} // namespace axiomat
