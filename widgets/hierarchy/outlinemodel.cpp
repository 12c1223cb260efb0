#include "widgets/hierarchy/outlinemodel.h"

#include "model/browsing/labelorder.h"
#include "model/owl/concepts.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QFont>
#include <QGuiApplication>
#include <QLocale>
#include <algorithm>

namespace axiomat {

OutlineModel::OutlineModel(Document& document, Tree tree, bool withDeprecated, QObject* parent)
    : QAbstractItemModel(parent), m_document(document), m_withDeprecated(withDeprecated), m_outlined{tree}
{
    adopt({EntityOutline(tree == Tree::Classes ? classHierarchy.top : EntityOutline::unseenTop)});
    connect(&document, &Document::languagesChanged, this, &OutlineModel::update);
    connect(&document, &Document::changed, this, [this, tree](const ChangeSet& change) {
        // Nearly any triple may be the first or last use of a property or an individual.
        if (tree != Tree::Classes || touchesHierarchy(change) || touchesNames(change))
            update();
    });
}

void OutlineModel::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    if (m_isBehind)
        update();
}

void OutlineModel::setWithDeprecated(bool withDeprecated)
{
    if (std::exchange(m_withDeprecated, withDeprecated) != withDeprecated)
        update();
}

void OutlineModel::setInferred(InferredHierarchyPtr hierarchy)
{
    if (hierarchy == m_inferred)
        return;
    m_inferred = std::move(hierarchy);
    if (m_showsInferred)
        update();
}

void OutlineModel::setShowsInferred(bool showsInferred)
{
    if (std::exchange(m_showsInferred, showsInferred) != showsInferred)
        update();
}

TermId OutlineModel::entityAt(const QModelIndex& index) const
{
    return index.isValid() ? static_cast<Siblings*>(index.internalPointer())->entities[index.row()] : noTerm;
}

bool OutlineModel::isAmongConcepts(const QModelIndex& index) const
{
    return index.isValid() && outlineOf(index) > 0;
}

QModelIndex OutlineModel::indexOf(TermId entity) const
{
    for (const EntityOutline& outline : m_outlines) {
        if (const QModelIndex row = indexAt(outline.pathTo(entity)); row.isValid())
            return row;
    }
    return {};
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    Siblings& rows = rowsUnder(parent);
    return column == 0 && row >= 0 && row < std::ssize(rows.entities) ? createIndex(row, 0, &rows) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? static_cast<Siblings*>(child.internalPointer())->parent : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(entitiesUnder(parent).size());
}

bool OutlineModel::hasChildren(const QModelIndex& parent) const
{
    return !entitiesUnder(parent).empty();
}

int OutlineModel::columnCount(const QModelIndex&) const
{
    return 1;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const TermId entity = entityAt(index);
    if (entity == noTerm)
        return {};
    const Ontology& ontology = m_document.ontology();
    switch (role) {
    case Qt::DisplayRole: {
        const QString caption = captionOf(m_document.names(), m_outlined, entity);
        return isGroup(index) ? tr("%1 (%2)").arg(caption, QLocale().toString(rowCount(index))) : caption;
    }
    case Qt::DecorationRole: return iconOf(index);
    case Qt::ForegroundRole:
        return isUnsatisfiable(entity) ? colorOf(Tone::Negative, QGuiApplication::palette()) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip((ontology.terms().string(entity) + '\n' + m_document.names().definition(entity)).trimmed());
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(ontology.isDeprecated(entity));
        return font;
    }
    default: return {};
    }
}

void OutlineModel::update()
{
    m_document.jobs().cancel(m_job);
    m_isBehind = m_isPaused;
    if (m_isPaused)
        return;
    const TreeOptions options{m_outlined.tree, m_document.languages(), m_withDeprecated,
                              m_showsInferred ? m_inferred : nullptr};
    m_job = m_document.jobs().start(
        {}, this,
        [ontology = m_document.snapshot(), options](const Progress& progress) {
            return outlinesOf(*ontology, options, progress);
        },
        [this, options](std::vector<EntityOutline> outlines) {
            m_outlined = options;
            m_isFilled = true;
            adopt(std::move(outlines));
        });
}

void OutlineModel::adopt(std::vector<EntityOutline> outlines)
{
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    std::vector<std::vector<TermId>> paths;
    for (const QModelIndex& index : before)
        paths.push_back(pathOf(index));

    // The old rows live on until no index points at them.
    const auto oldRows = std::exchange(m_top.opened, {});
    std::swap(m_outlines, outlines);
    m_firstRows.clear();
    for (const EntityOutline& outline : m_outlines)
        std::ranges::copy(outline.firstRows(), std::back_inserter(m_firstRows));
    m_top.entities = m_firstRows;
    QModelIndexList after;
    for (const auto& path : paths)
        after.append(indexAt(path));
    changePersistentIndexList(before, after);
    emit layoutChanged();
    emit updated();
}

std::size_t OutlineModel::outlineOf(const QModelIndex& index) const
{
    const auto* siblings = static_cast<Siblings*>(index.internalPointer());
    return siblings == &m_top ? std::min(std::size_t(index.row()), m_outlines.size() - 1) : siblings->outline;
}

OutlineModel::Siblings& OutlineModel::rowsUnder(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_top;
    auto& rows = static_cast<Siblings*>(parent.internalPointer())->opened[parent.row()];
    if (!rows)
        rows = std::make_unique<Siblings>(Siblings{parent, entitiesUnder(parent), outlineOf(parent)});
    return *rows;
}

std::span<const TermId> OutlineModel::entitiesUnder(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_top.entities;
    const TermId entity = entityAt(parent);
    const std::span<const TermId> children = m_outlines[outlineOf(parent)].childrenOf(entity);
    for (QModelIndex above = parent.parent(); above.isValid() && !children.empty(); above = above.parent()) {
        if (entityAt(above) == entity)
            return {};
    }
    return children;
}

std::vector<TermId> OutlineModel::pathOf(const QModelIndex& index) const
{
    std::vector<TermId> path;
    for (QModelIndex step = index; step.isValid(); step = step.parent())
        path.push_back(entityAt(step));
    std::ranges::reverse(path);
    return path;
}

QModelIndex OutlineModel::indexAt(const std::vector<TermId>& path) const
{
    QModelIndex reached;
    for (const TermId entity : path) {
        const std::span<const TermId> entities = rowsUnder(reached).entities;
        reached = index(static_cast<int>(std::ranges::find(entities, entity) - entities.begin()), 0, reached);
        if (!reached.isValid())
            break;
    }
    return reached;
}

bool OutlineModel::isUnsatisfiable(TermId entity) const
{
    return m_inferred && m_inferred->isUnsatisfiable(entity);
}

bool OutlineModel::isGroup(const QModelIndex& index) const
{
    return m_outlined.tree == Tree::Individuals && !index.parent().isValid();
}

QIcon OutlineModel::iconOf(const QModelIndex& index) const
{
    const TermId entity = entityAt(index);
    if (isAmongConcepts(index) && entity != conceptHierarchy.top)
        return entityIcon(Construct::NamedIndividual);
    if (isUnsatisfiable(entity))
        return icon("warning", Tone::Negative);
    if (m_outlined.tree == Tree::Classes || isGroup(index))
        return entityIcon(Construct::Class, isDefined(m_document.ontology(), entity));
    return entityIcon(kindIn(m_outlined.tree));
}

} // namespace axiomat
