#include "widgets/mapping/lineagetree.h"

#include "model/browsing/labelorder.h"
#include "model/owl/hierarchy.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QHeaderView>
#include <QScrollBar>
#include <limits>
#include <span>

namespace axiomat {
namespace {

constexpr std::size_t maxChildren = 300;
constexpr std::size_t maxDepth = 60;
constexpr int rowsShown = 5;
constexpr int entityRole = Qt::UserRole;

} // namespace

LineageTree::LineageTree(const QString& objectName, QWidget* parent) : QTreeWidget(parent)
{
    setObjectName(objectName);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    // The keys of the review stay with the queue.
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    // Queued, since the view is still scrolling then.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &LineageTree::trimIndentation, Qt::QueuedConnection);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) {
        if (row->childCount() == 0)
            addChildren(row, noTerm);
    });
}

QSize LineageTree::sizeHint() const
{
    return {0, rowsShown * std::max(sizeHintForRow(0), fontMetrics().height())};
}

std::vector<TermId> LineageTree::neighboursOf(TermId entity, bool upwards) const
{
    if (m_kind == Construct::Class)
        return (upwards ? assertedParents : assertedChildren)(*m_ontology, entity);
    const Graph& graph = m_ontology->graph();
    std::vector<TermId> found =
        upwards ? graph.objects(entity, "rdfs:subPropertyOf"_term) : graph.subjects("rdfs:subPropertyOf"_term, entity);
    std::erase_if(found, [&](TermId term) { return !graph.terms().isIri(term) || graph.terms().isReserved(term); });
    return found;
}

std::vector<TermId> LineageTree::pathTo(TermId entity) const
{
    const Names names(*m_ontology, m_languages);
    std::vector<TermId> path{entity};
    while (path.size() < maxDepth) {
        std::vector<TermId> parents = neighboursOf(path.back(), true);
        std::erase_if(parents, [&](TermId parent) { return std::ranges::count(path, parent) > 0; });
        if (parents.empty())
            break;
        // A parent that has none itself, such as one that a mapping brought, tells least.
        path.push_back(std::ranges::min(parents, {}, [&](TermId parent) {
            return std::pair(neighboursOf(parent, true).empty(), names.labelText(parent));
        }));
    }
    std::ranges::reverse(path);
    return path;
}

QTreeWidgetItem* LineageTree::addRow(QTreeWidgetItem* parent, TermId entity)
{
    auto* row = new QTreeWidgetItem({Names(*m_ontology, m_languages).label(entity)});
    row->setIcon(0, entityIcon(m_kind));
    row->setData(0, entityRole, entity);
    row->setToolTip(0, plainToolTip(row->text(0) + '\n' + m_ontology->terms().string(entity)));
    if (!neighboursOf(entity, false).empty())
        row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    parent->addChild(row);
    return row;
}

void LineageTree::addChildren(QTreeWidgetItem* row, TermId except)
{
    std::vector<TermId> children = neighboursOf(row->data(0, entityRole).toUInt(), false);
    std::erase(children, except);
    children = sortedByLabel(Names(*m_ontology, m_languages), Collation(m_languages), children);
    for (const TermId child : std::span(children).first(std::min(children.size(), maxChildren)))
        addRow(row, child);
    if (children.size() > maxChildren)
        (new QTreeWidgetItem(row, {tr("and %L1 more").arg(children.size() - maxChildren)}))->setDisabled(true);
}

void LineageTree::present(OntologyPtr ontology, const QStringList& languages, TermId entity)
{
    m_entityRow = nullptr;
    clear();
    m_ontology = std::move(ontology);
    m_languages = languages;
    if (!m_ontology)
        return;
    m_kind = m_ontology->kindOf(entity);
    const std::vector<TermId> path = pathTo(entity);
    std::vector<QTreeWidgetItem*> rows;
    for (const TermId step : path)
        rows.push_back(addRow(rows.empty() ? invisibleRootItem() : rows.back(), step));
    for (std::size_t depth = 0; depth < rows.size(); ++depth)
        addChildren(rows[depth], depth + 1 < path.size() ? path[depth + 1] : noTerm);
    for (QTreeWidgetItem* row : rows)
        row->setExpanded(true);
    m_entityRow = rows.back();
    QFont bold = font();
    bold.setBold(true);
    m_entityRow->setFont(0, bold);
    m_entityRow->setBackground(0, blend(palette().base().color(), colorOf(Tone::Accent, palette()), 0.18F));
    updateGeometry();
    scrollToEntity();
}

void LineageTree::scrollToEntity()
{
    if (!m_entityRow)
        return;
    scrollToItem(m_entityRow, PositionAtCenter);
    trimIndentation();
}

void LineageTree::trimIndentation()
{
    int shift = std::numeric_limits<int>::max();
    for (const QTreeWidgetItem* row = itemAt(0, 0); row && visualItemRect(row).top() < viewport()->height();
         row = itemBelow(row)) {
        int indent = 0;
        for (const QTreeWidgetItem* above = row->parent(); above; above = above->parent())
            indent += indentation();
        shift = std::min(shift, indent);
    }
    if (shift == std::numeric_limits<int>::max())
        return;
    setColumnWidth(0, viewport()->width() + shift);
    updateGeometries();
    horizontalScrollBar()->setValue(shift);
}

void LineageTree::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    scrollToEntity();
}

} // namespace axiomat
