#pragma once

#include "learners/core/reviewfigures.h"
#include "widgets/document/document.h"
#include "widgets/review/decisionsmodel.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTextBrowser;

namespace axiomat {

class DecisionFilter;
class Notice;
class RowTable;
class SliceChip;

/// What was decided, by whom and why, with Reopen. It reads the records in a job, and while hidden only counts them.
class DecisionsPage : public QWidget {
    Q_OBJECT

public:
    explicit DecisionsPage(Document& document, QWidget* parent = nullptr);

    /// As of the last countChanged().
    int count() const { return m_count; }
    /// Lists only these, until the reviewer clears the filter.
    void narrowTo(const Slice& slice);

signals:
    void countChanged(int count);
    void entityActivated(axiomat::TermId entity);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeList();
    void applyFilter();
    void refresh();
    void setRows(std::vector<DecisionsModel::Row> rows);
    const Decision& decisionAt(int tableRow) const;
    void showSelection();
    void reopenSelection();

    Document& m_document;
    DecisionsModel* m_model;
    DecisionFilter* m_shown;
    RowTable* m_table;
    QLineEdit* m_text = nullptr;
    SliceChip* m_slice;
    QTextBrowser* m_details;
    QPushButton* m_reopen;
    Notice* m_error;
    QStackedWidget* m_listOrEmpty;
    JobId m_refresh = 0;
    JobId m_reopening = 0;
    int m_count = 0;
};

} // namespace axiomat
