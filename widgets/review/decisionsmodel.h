#pragma once

#include "model/review/decision.h"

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

    static QString verdictText(Verdict verdict);
    static QString dateText(const QDateTime& date);

private:
    QString textAt(const QModelIndex& index) const;

    std::vector<Row> m_rows;
};

} // namespace axiomat
