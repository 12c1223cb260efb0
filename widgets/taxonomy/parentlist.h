#pragma once

#include "model/review/proposal.h"
#include "widgets/document/document.h"

#include <QWidget>

class QLineEdit;
class QStandardItemModel;

namespace axiomat {

class RowTable;

/// The learner's candidates for a parent, and a field that finds any class or term instead.
class ParentList : public QWidget {
    Q_OBJECT

public:
    explicit ParentList(Document& document, QWidget* parent = nullptr);

    /// The terms to find beside the classes.
    void setTerms(QList<ClassOrTerm> terms) { m_terms = std::move(terms); }
    void offer(const ClassOrTerm& child, const QList<ParentOption>& candidates);
    /// Emits chosen() for the selected row; if the search is under way, for its first.
    void choose();

signals:
    void chosen(const axiomat::ClassOrTerm& parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void list(const QList<ClassOrTerm>& parents);

    Document& m_document;
    QList<ClassOrTerm> m_terms;
    ClassOrTerm m_child;
    QList<ParentOption> m_candidates;
    QList<ClassOrTerm> m_listed;
    QStandardItemModel* m_model;
    RowTable* m_table;
    QLineEdit* m_field;
    JobId m_search = 0;
    bool m_choosesFirst = false;
};

} // namespace axiomat
