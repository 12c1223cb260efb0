#pragma once

#include "widgets/document/document.h"
#include "widgets/review/decisionsmodel.h"

#include <QWidget>

class QPushButton;
class QSortFilterProxyModel;
class QStackedWidget;
class QTextBrowser;

namespace axiomat {

class Notice;
class RowTable;

/// What was decided, by whom and why, with Reopen. It reads the records in a job, and while hidden only counts them.
class DecisionsPage : public QWidget {
    Q_OBJECT

public:
    explicit DecisionsPage(Document& document, QWidget* parent = nullptr);

    /// As of the last countChanged().
    int count() const { return m_count; }

signals:
    void countChanged(int count);
    void entityActivated(axiomat::TermId entity);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeList();
    void refresh();
    void setRows(std::vector<DecisionsModel::Row> rows);
    const Decision& decisionAt(int tableRow) const;
    void showSelection();
    void reopenSelection();

    Document& m_document;
    DecisionsModel* m_model;
    QSortFilterProxyModel* m_shown;
    RowTable* m_table;
    QTextBrowser* m_details;
    QPushButton* m_reopen;
    Notice* m_error;
    QStackedWidget* m_listOrEmpty;
    JobId m_refresh = 0;
    int m_count = 0;
};

} // namespace axiomat
