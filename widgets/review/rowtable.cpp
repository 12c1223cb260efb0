#include "widgets/review/rowtable.h"

#include "widgets/theme/icons.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace axiomat {

RowTable::RowTable(QAbstractItemModel* model, const QString& objectName, const QString& accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

std::vector<int> RowTable::selectedRowNumbers() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.left() == 0 && row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void RowTable::goToRow(int row)
{
    const QModelIndex index = model()->index(row, 0);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
}

void RowTable::selectRows(const std::vector<int>& rows)
{
    QItemSelection ranges;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto gap = std::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        const auto end = gap == rows.end() ? gap : gap + 1;
        ranges.select(model()->index(*first, 0), model()->index(*(end - 1), model()->columnCount() - 1));
        first = end;
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

void RowTable::fitColumn(int column, const QString& sample)
{
    setColumnWidth(column,
                   std::max(horizontalHeader()->sectionSizeHint(column), fontMetrics().horizontalAdvance(sample) + 16));
}

QLineEdit* RowTable::makeFilterField(const QString& objectName, const QString& placeholder)
{
    m_filterField = new QLineEdit;
    m_filterField->setObjectName(objectName);
    m_filterField->setAccessibleName(placeholder);
    m_filterField->setPlaceholderText(placeholder);
    m_filterField->setClearButtonEnabled(true);
    m_filterField->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_filterField->installEventFilter(this);
    return m_filterField;
}

void RowTable::setOptionalColumns(const std::vector<int>& columns)
{
    for (const int column : columns)
        m_optionalColumns.push_back({column, columnWidth(column)});
}

void RowTable::setColumnEmpty(int column, bool isEmpty)
{
    std::ranges::find(m_optionalColumns, column, &OptionalColumn::column)->isEmpty = isEmpty;
    fitOptionalColumns();
}

void RowTable::fitOptionalColumns()
{
    constexpr int readableLetters = 22;
    int needed = 0;
    for (int column = 0; column < model()->columnCount(); ++column) {
        const bool stretches = horizontalHeader()->sectionResizeMode(column) == QHeaderView::Stretch;
        needed += stretches ? readableLetters * fontMetrics().averageCharWidth() : columnWidth(column);
    }
    for (OptionalColumn& optional : m_optionalColumns) {
        if (isColumnHidden(optional.column))
            needed += optional.width;
        else
            optional.width = columnWidth(optional.column);
    }
    for (const OptionalColumn& optional : m_optionalColumns) {
        setColumnHidden(optional.column, optional.isEmpty || needed > viewport()->width());
        needed -= isColumnHidden(optional.column) ? optional.width : 0;
    }
}

void RowTable::resizeEvent(QResizeEvent* event)
{
    fitOptionalColumns();
    QTableView::resizeEvent(event);
}

void RowTable::keyPressEvent(QKeyEvent* event)
{
    const bool isLetterOrDigit = (event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z) ||
                                 (event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9);
    if (isUnmodified(*event) && (isLetterOrDigit || isEnter(*event) || event->key() == Qt::Key_Space))
        event->ignore();
    else if (isUnmodified(*event) && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End))
        goToRow(event->key() == Qt::Key_Home ? 0 : model()->rowCount() - 1);
    else
        QTableView::keyPressEvent(event);
}

bool RowTable::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_filterField && event->type() == QEvent::KeyPress) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (isEnter(key) || key.key() == Qt::Key_Down) {
            if (isVisible())
                setFocus();
            return true;
        }
    }
    return QTableView::eventFilter(watched, event);
}

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool isUnmodified(const QKeyEvent& event)
{
    return !(event.modifiers() & ~Qt::KeypadModifier);
}

} // namespace axiomat
