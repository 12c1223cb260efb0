#pragma once

#include "widgets/review/reviewqueue.h"

#include <QDialog>

class QLabel;
class QSortFilterProxyModel;
class QStandardItemModel;

namespace axiomat {

class Notice;
class ParentList;
class RowTable;

/// The terms that a run could not place, each with its candidates. Placing one accepts that edge.
class UnplacedDialog : public QDialog {
    Q_OBJECT

public:
    /// `terms` are all that may be chosen as a parent beside the classes.
    UnplacedDialog(Document& document, ReviewQueue& queue, QList<UnplacedTerm> unplaced, QList<ClassOrTerm> terms,
                   QWidget* parent);

private:
    QWidget* makeTermList();
    /// In `m_unplaced`; -1 if none is selected.
    int currentTerm() const;
    void showCurrent();
    void place(const ClassOrTerm& parent);
    void record(const Proposal& proposal, int term);

    Document& m_document;
    ReviewQueue& m_queue;
    QList<UnplacedTerm> m_unplaced;
    QStandardItemModel* m_model;
    QSortFilterProxyModel* m_shown;
    RowTable* m_table;
    QLabel* m_question;
    ParentList* m_parents;
    Notice* m_error;
    JobId m_check = 0;
};

} // namespace axiomat
