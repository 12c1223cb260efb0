#pragma once

#include "learners/core/learner.h"
#include "widgets/coherence/inference.h"
#include "widgets/document/document.h"

#include <QWidget>

class QLineEdit;
class QStackedLayout;
class QTreeView;

namespace axiomat {

class ClassTreeModel;
class HierarchySwitch;
class SearchResults;

/// The class tree under a search field. While the field holds text, its results take the place of the tree.
/// The actions that are added to this widget come first in a row's context menu.
class ClassBrowser : public QWidget {
    Q_OBJECT

public:
    ClassBrowser(Document& document, bool withDeprecated, QWidget* parent = nullptr);

    /// Opens the tree down to an entity, or selects nothing if it has no row. Emits nothing.
    void select(TermId entity);
    TermId selected() const { return m_selected; }
    void startSearch();
    void setWithDeprecated(bool withDeprecated);
    /// Null while there is none.
    void setInference(const InferencePtr& inference);
    void setShowsInferred(bool showsInferred);

signals:
    /// The user picked a row of the tree or a search result.
    void entityChosen(axiomat::TermId entity);
    void learnRequested(const axiomat::Learner* learner, axiomat::TermId branch);
    void matrixRequested(axiomat::TermId parent);
    void annotateRequested(axiomat::TermId cls);
    void nearestRequested(axiomat::TermId cls);
    void showsInferredChanged(bool showsInferred);
    void languagesFound(const QStringList& languages);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTree();
    void setUpSearch();
    void followRows();
    void revealSelected();
    void chooseRow(const QModelIndex& index);
    void chooseResult();
    void showMenu(const QPoint& position);

    Document& m_document;
    ClassTreeModel* m_model;
    QLineEdit* m_field;
    HierarchySwitch* m_switch;
    QTreeView* m_tree;
    SearchResults* m_results;
    QStackedLayout* m_lists;
    TermId m_selected = "owl:Thing"_term;
    bool m_revealing = false;
    bool m_wasScrolledAway = false; ///< from the selected row, when the rows last changed
};

} // namespace axiomat
