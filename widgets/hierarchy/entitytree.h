#pragma once

#include "widgets/hierarchy/deeptreeview.h"
#include "widgets/hierarchy/outlinemodel.h"

namespace axiomat {

/// One tree of the browser. It keeps its entity selected while the rows change.
class EntityTree : public DeepTreeView {
    Q_OBJECT

public:
    EntityTree(Document& document, Tree tree, bool withDeprecated, QWidget* parent = nullptr);

    OutlineModel& rows() const { return *m_rows; }
    /// Opens the tree down to an entity, or selects nothing if it has no row. Emits nothing.
    void select(TermId entity);
    /// noTerm if no row is current.
    TermId currentEntity() const { return m_rows->entityAt(currentIndex()); }

signals:
    void entityChosen(axiomat::TermId entity);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followRows();
    void revealSelected();
    void chooseRow(const QModelIndex& index);

    Tree m_tree;
    OutlineModel* m_rows;
    TermId m_selected = "owl:Thing"_term;
    bool m_revealing = false;
    bool m_wasScrolledAway = false; ///< from the selected row, when the rows last changed
};

/// "Object properties", for instance.
QString titleOf(Tree tree);

} // namespace axiomat
