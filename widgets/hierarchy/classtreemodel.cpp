#include "widgets/hierarchy/classtreemodel.h"

#include "model/base/strings.h"
#include "model/owl/concepts.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QFont>
#include <QGuiApplication>
#include <algorithm>

namespace axiomat {
namespace {

constexpr std::array tops{classHierarchy.top, conceptHierarchy.top};
constexpr int conceptRow = 1;

} // namespace

ClassTreeModel::ClassTreeModel(Document& document, bool withDeprecated, QObject* parent)
    : QAbstractItemModel(parent), m_document(document),
      m_withDeprecated(withDeprecated), m_top{{}, std::span(tops).first(1)}
{
    connect(&document, &Document::languagesChanged, this, &ClassTreeModel::update);
    connect(&document, &Document::changed, this, [this](const ChangeSet& change) {
        if (touchesHierarchy(change))
            update();
    });
    update();
}

void ClassTreeModel::setWithDeprecated(bool withDeprecated)
{
    if (std::exchange(m_withDeprecated, withDeprecated) != withDeprecated)
        update();
}

void ClassTreeModel::setInferred(InferredHierarchyPtr hierarchy)
{
    if (hierarchy == m_inferred)
        return;
    m_inferred = std::move(hierarchy);
    if (m_showsInferred)
        update();
}

void ClassTreeModel::setShowsInferred(bool showsInferred)
{
    if (std::exchange(m_showsInferred, showsInferred) != showsInferred)
        update();
}

TermId ClassTreeModel::classAt(const QModelIndex& index) const
{
    return index.isValid() ? static_cast<Siblings*>(index.internalPointer())->classes[index.row()] : noTerm;
}

bool ClassTreeModel::isAmongConcepts(const QModelIndex& index) const
{
    return index.isValid() && topRowOf(index) == conceptRow;
}

QModelIndex ClassTreeModel::indexOf(TermId cls) const
{
    const QModelIndex asClass = indexAt(m_outlines.front().pathTo(cls));
    return asClass.isValid() ? asClass : indexAt(m_outlines[conceptRow].pathTo(cls));
}

QModelIndex ClassTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    Siblings& rows = rowsUnder(parent);
    return column == 0 && row >= 0 && row < std::ssize(rows.classes) ? createIndex(row, 0, &rows) : QModelIndex();
}

QModelIndex ClassTreeModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? static_cast<Siblings*>(child.internalPointer())->parent : QModelIndex();
}

int ClassTreeModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(classesUnder(parent).size());
}

bool ClassTreeModel::hasChildren(const QModelIndex& parent) const
{
    return !classesUnder(parent).empty();
}

int ClassTreeModel::columnCount(const QModelIndex&) const
{
    return 1;
}

QVariant ClassTreeModel::data(const QModelIndex& index, int role) const
{
    const TermId cls = classAt(index);
    if (cls == noTerm)
        return {};
    const Ontology& ontology = m_document.ontology();
    switch (role) {
    case Qt::DisplayRole: return captionOf(cls);
    case Qt::DecorationRole:
        if (isAmongConcepts(index) && cls != conceptHierarchy.top)
            return entityIcon(Construct::NamedIndividual);
        if (isUnsatisfiable(cls))
            return icon("warning", Tone::Negative);
        return entityIcon(Construct::Class, isDefined(ontology, cls));
    case Qt::ForegroundRole:
        return isUnsatisfiable(cls) ? colorOf(Tone::Negative, QGuiApplication::palette()) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip((ontology.terms().string(cls) + '\n' + m_document.names().definition(cls)).trimmed());
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(ontology.isDeprecated(cls));
        return font;
    }
    default: return {};
    }
}

void ClassTreeModel::update()
{
    m_document.jobs().cancel(m_job);
    const InferredHierarchyPtr inferred = m_showsInferred ? m_inferred : nullptr;
    m_job = m_document.jobs().start(
        {}, this,
        [ontology = m_document.snapshot(), inferred, languages = m_document.languages(),
         withDeprecated = m_withDeprecated](const Progress& progress) {
            return Outlines{inferred ? ClassOutline(*ontology, *inferred, languages, withDeprecated, progress)
                                     : ClassOutline(*ontology, classHierarchy, languages, withDeprecated, progress),
                            ClassOutline(*ontology, conceptHierarchy, languages, withDeprecated, progress)};
        },
        [this, inferred](Outlines outlines) {
            m_outlined = inferred;
            adopt(std::move(outlines));
        });
}

void ClassTreeModel::adopt(Outlines outlines)
{
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    std::vector<std::vector<TermId>> paths;
    for (const QModelIndex& index : before)
        paths.push_back(pathOf(index));

    // The old rows live on until no index points at them.
    const auto oldRows = std::exchange(m_top.opened, {});
    std::swap(m_outlines, outlines);
    m_top.classes = std::span(tops).first(m_outlines[conceptRow].childrenOf(conceptHierarchy.top).empty() ? 1 : 2);
    QModelIndexList after;
    for (const auto& path : paths)
        after.append(indexAt(path));
    changePersistentIndexList(before, after);
    emit layoutChanged();
    emit updated();
}

int ClassTreeModel::topRowOf(const QModelIndex& index) const
{
    const auto* siblings = static_cast<Siblings*>(index.internalPointer());
    return siblings == &m_top ? index.row() : siblings->topRow;
}

ClassTreeModel::Siblings& ClassTreeModel::rowsUnder(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_top;
    auto& rows = static_cast<Siblings*>(parent.internalPointer())->opened[parent.row()];
    if (!rows)
        rows = std::make_unique<Siblings>(Siblings{parent, classesUnder(parent), topRowOf(parent)});
    return *rows;
}

std::span<const TermId> ClassTreeModel::classesUnder(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_top.classes;
    const TermId cls = classAt(parent);
    const std::span<const TermId> children = m_outlines[topRowOf(parent)].childrenOf(cls);
    for (QModelIndex above = parent.parent(); above.isValid() && !children.empty(); above = above.parent()) {
        if (classAt(above) == cls)
            return {};
    }
    return children;
}

std::vector<TermId> ClassTreeModel::pathOf(const QModelIndex& index) const
{
    std::vector<TermId> path;
    for (QModelIndex step = index; step.isValid(); step = step.parent())
        path.push_back(classAt(step));
    std::ranges::reverse(path);
    return path;
}

QModelIndex ClassTreeModel::indexAt(const std::vector<TermId>& path) const
{
    QModelIndex reached;
    for (const TermId cls : path) {
        const std::span<const TermId> classes = rowsUnder(reached).classes;
        reached = index(static_cast<int>(std::ranges::find(classes, cls) - classes.begin()), 0, reached);
        if (!reached.isValid())
            break;
    }
    return reached;
}

bool ClassTreeModel::isUnsatisfiable(TermId cls) const
{
    return m_inferred && m_inferred->isUnsatisfiable(cls);
}

QString ClassTreeModel::captionOf(TermId cls) const
{
    const Names names = m_document.names();
    const bool isBuiltIn = cls == "owl:Nothing"_term || std::ranges::count(tops, cls) > 0;
    QString caption = isBuiltIn ? toQString(knownTerms[cls]) : names.label(cls);
    for (const TermId equivalent :
         m_outlined ? m_outlined->equivalentsOf(cls) : assertedEquivalents(names.ontology(), cls))
        caption += " ≡ " + names.label(equivalent);
    return caption.simplified();
}

} // namespace axiomat
