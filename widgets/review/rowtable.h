#pragma once

#include <QTableView>

class QLineEdit;

namespace axiomat {

/// A sortable list with columns whose rows are selected whole. Unlike a tree view, it lays out no rows that are out
/// of sight. Letters, digits, Space and Enter go to its parent.
class RowTable : public QTableView {
    Q_OBJECT

public:
    RowTable(QAbstractItemModel* model, const QString& objectName, const QString& accessibleName);

    /// Ascending.
    std::vector<int> selectedRowNumbers() const;
    /// Makes a row the current and only selected one, and scrolls to it.
    void goToRow(int row);
    /// Selects these ascending rows and no others.
    void selectRows(const std::vector<int>& rows);
    /// Makes a column wide enough for its heading and for `sample`.
    void fitColumn(int column, const QString& sample);
    /// A filter field to put above the table; Enter and Down lead from it into the rows.
    QLineEdit* makeFilterField(const QString& objectName, const QString& placeholder);
    /// Hides these columns, the first one first, where the stretching ones would get too narrow to read.
    /// Their widths must be set already.
    void setOptionalColumns(const std::vector<int>& columns);
    /// Keeps one of those hidden at any width.
    void setColumnEmpty(int column, bool isEmpty);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct OptionalColumn {
        int column;
        int width; ///< when it was last shown
        bool isEmpty = false;
    };

    void fitOptionalColumns();

    std::vector<OptionalColumn> m_optionalColumns;
    QLineEdit* m_filterField = nullptr;
};

bool isEnter(const QKeyEvent& event);
bool isUnmodified(const QKeyEvent& event);

} // namespace axiomat
