#pragma once

#include "learners/core/learner.h"
#include "model/browsing/trees.h"
#include "widgets/coherence/inference.h"
#include "widgets/document/document.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QMenu;
class QStackedLayout;

namespace axiomat {

class EntityTree;
class HierarchySwitch;
class SearchResults;

/// One of the trees of classes, properties and individuals, under a search field. While the field holds text, its
/// results take the place of the tree.
/// The actions that are added to this widget come first in a row's context menu.
class ClassBrowser : public QWidget {
    Q_OBJECT

public:
    ClassBrowser(Document& document, bool withDeprecated, QWidget* parent = nullptr);

    /// Opens the tree of an entity down to it, or selects nothing if it has no row. Emits nothing.
    void select(TermId entity);
    TermId selected() const { return m_selected; }
    void showTree(Tree tree);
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
    void addTree(Tree tree, bool withDeprecated);
    void setUpSearch();
    EntityTree& shownTree() const;
    void followChoice();
    void chooseResult();
    void showMenu(const QPoint& position);
    void addClassActions(QMenu& menu, TermId cls);

    Document& m_document;
    QLineEdit* m_field;
    QComboBox* m_choice;
    HierarchySwitch* m_switch;
    std::vector<EntityTree*> m_trees; ///< in the order of allTrees
    SearchResults* m_results;
    QStackedLayout* m_lists;
    TermId m_selected = "owl:Thing"_term;
};

} // namespace axiomat
