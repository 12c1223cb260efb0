#include "widgets/hierarchy/entitytree.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace axiomat {
namespace {

QString absenceIn(Tree tree)
{
    switch (tree) {
    case Tree::ObjectProperties: return EntityTree::tr("No object properties yet.\nThe Edit menu adds one.");
    case Tree::DataProperties: return EntityTree::tr("No data properties yet.\nThe Edit menu adds one.");
    case Tree::AnnotationProperties: return EntityTree::tr("No annotation properties are in use.");
    case Tree::Individuals: return EntityTree::tr("No individuals yet.\nThe Edit menu adds one.");
    case Tree::Classes: break;
    }
    return EntityTree::tr("No classes yet.\nAdd one in the Edit menu, or pick key phrases on the Corpus tab.");
}

} // namespace

QString titleOf(Tree tree)
{
    switch (tree) {
    case Tree::ObjectProperties: return EntityTree::tr("Object properties");
    case Tree::DataProperties: return EntityTree::tr("Data properties");
    case Tree::AnnotationProperties: return EntityTree::tr("Annotation properties");
    case Tree::Individuals: return EntityTree::tr("Individuals by class");
    case Tree::Classes: break;
    }
    return EntityTree::tr("Classes");
}

EntityTree::EntityTree(Document& document, Tree tree, bool withDeprecated, QWidget* parent)
    : DeepTreeView(parent), m_tree(tree), m_rows(new OutlineModel(document, tree, withDeprecated, this))
{
    setAccessibleName(titleOf(tree));
    setModel(m_rows);
    expand(m_rows->index(0, 0));
    revealSelected();
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { chooseRow(selected.indexes().value(0)); });
    connect(this, &QTreeView::clicked, this, &EntityTree::chooseRow);
    connect(m_rows, &OutlineModel::layoutAboutToBeChanged, this,
            [this] { m_wasScrolledAway = !visualRect(currentIndex()).intersects(viewport()->rect()); });
    connect(m_rows, &OutlineModel::updated, this, &EntityTree::followRows);
    if (tree != Tree::Individuals) {
        const auto openTops = [this] {
            for (int row = 0; row < m_rows->rowCount(); ++row) {
                const QModelIndex top = m_rows->index(row, 0);
                expand(top);
                // An only child would say nothing of what the ontology holds.
                if (m_rows->rowCount(top) == 1)
                    expand(m_rows->index(0, 0, top));
            }
        };
        connect(m_rows, &OutlineModel::updated, this, openTops, Qt::SingleShotConnection);
    }
}

void EntityTree::select(TermId entity)
{
    m_selected = entity;
    revealSelected();
}

void EntityTree::paintEvent(QPaintEvent* event)
{
    DeepTreeView::paintEvent(event);
    const bool hasTop = m_tree != Tree::AnnotationProperties && m_tree != Tree::Individuals;
    if (m_rows->rowCount() > 1 || m_rows->hasChildren(hasTop ? m_rows->index(0, 0) : QModelIndex()))
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_rows->isFilled() ? absenceIn(m_tree) : tr("Reading…"));
}

void EntityTree::followRows()
{
    // Someone who is reading elsewhere in the tree is not pulled back.
    if (!m_wasScrolledAway || currentEntity() != m_selected)
        revealSelected();
}

void EntityTree::revealSelected()
{
    const QScopedValueRollback revealing(m_revealing, true);
    // An entity with several parents keeps the row that the user is on.
    const QModelIndex current = currentIndex();
    const QModelIndex row = currentEntity() == m_selected ? current : m_rows->indexOf(m_selected);
    selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect);
    scrollTo(row, row == current ? EnsureVisible : PositionAtCenter);
}

void EntityTree::chooseRow(const QModelIndex& index)
{
    if (m_revealing || !index.isValid())
        return;
    m_selected = m_rows->entityAt(index);
    emit entityChosen(m_selected);
}

} // namespace axiomat
