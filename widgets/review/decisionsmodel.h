#pragma once

#include "learners/core/reviewfigures.h"
#include "widgets/text/collatedrows.h"

#include <QAbstractTableModel>

namespace axiomat {

/// The recorded decisions as a table.
class DecisionsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        VerdictColumn,
        AxiomColumn,
        ReviewerColumn,
        DateColumn,
        ConfidenceColumn,
        RationaleColumn,
        ColumnCount
    };
    static constexpr int sortRole = Qt::UserRole;
    struct Row {
        Decision decision;
        QString axioms; ///< in Manchester syntax
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setRows(std::vector<Row> rows);
    const Decision& decisionAt(int row) const { return m_rows[row].decision; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    static QString dateText(const QDateTime& date);

private:
    QString textAt(const QModelIndex& index) const;

    std::vector<Row> m_rows;
};

/// Sorts the decisions, and keeps those of a slice that have a text in any column.
class DecisionFilter : public CollatedRows {
public:
    DecisionFilter(const Document& document, DecisionsModel& decisions, QObject* parent);

    void setFilter(const QString& text, const Slice& slice);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    const DecisionsModel& m_decisions;
    Slice m_slice;
};

} // namespace axiomat
