#include "widgets/hierarchy/classbrowser.h"

#include "learners/core/learners.h"
#include "learners/mapping/mappinglearner.h"
#include "widgets/hierarchy/classtreemodel.h"
#include "widgets/hierarchy/deeptreeview.h"
#include "widgets/hierarchy/hierarchyswitch.h"
#include "widgets/hierarchy/searchresults.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace axiomat {

ClassBrowser::ClassBrowser(Document& document, bool withDeprecated, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new ClassTreeModel(document, withDeprecated, this)),
      m_field(new QLineEdit), m_switch(new HierarchySwitch), m_tree(new DeepTreeView),
      m_results(new SearchResults(document, withDeprecated)), m_lists(new QStackedLayout)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 0, 0);
    layout->addWidget(m_field);
    layout->addWidget(m_switch);
    layout->addLayout(m_lists);
    m_lists->addWidget(m_tree);
    m_lists->addWidget(m_results);
    setFocusProxy(m_tree);
    setUpTree();
    setUpSearch();
}

void ClassBrowser::select(TermId entity)
{
    m_selected = entity;
    revealSelected();
}

void ClassBrowser::startSearch()
{
    m_field->setFocus();
    m_field->selectAll();
}

void ClassBrowser::setWithDeprecated(bool withDeprecated)
{
    m_model->setWithDeprecated(withDeprecated);
    m_results->setWithDeprecated(withDeprecated);
}

void ClassBrowser::setInference(const InferencePtr& inference)
{
    m_switch->describe(inference.get());
    m_model->setInferred(inference ? inference->hierarchy : nullptr);
    m_tree->viewport()->update();
}

void ClassBrowser::setShowsInferred(bool showsInferred)
{
    m_switch->setInferred(showsInferred);
}

bool ClassBrowser::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        switch (static_cast<QKeyEvent*>(event)->key()) {
        case Qt::Key_Up:
        case Qt::Key_Down:
        case Qt::Key_PageUp:
        case Qt::Key_PageDown: return QApplication::sendEvent(m_lists->currentWidget(), event);
        case Qt::Key_Escape:
            m_field->clear();
            m_tree->setFocus();
            return true;
        default: break;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void ClassBrowser::setUpTree()
{
    m_tree->setObjectName("classTree");
    m_tree->setAccessibleName(tr("Class hierarchy"));
    m_tree->setModel(m_model);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->expand(m_model->index(0, 0));
    revealSelected();
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ClassBrowser::showMenu);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { chooseRow(selected.indexes().value(0)); });
    connect(m_tree, &QTreeView::clicked, this, &ClassBrowser::chooseRow);
    connect(m_switch, &HierarchySwitch::toggled, m_model, &ClassTreeModel::setShowsInferred);
    connect(m_switch, &HierarchySwitch::toggled, this, &ClassBrowser::showsInferredChanged);
    connect(m_model, &ClassTreeModel::layoutAboutToBeChanged, this, [this] {
        m_wasScrolledAway = !m_tree->visualRect(m_tree->currentIndex()).intersects(m_tree->viewport()->rect());
    });
    connect(m_model, &ClassTreeModel::updated, this, &ClassBrowser::followRows);
    connect(
        m_model, &ClassTreeModel::updated, this, [this] { m_tree->expand(m_model->index(1, 0)); },
        Qt::SingleShotConnection);
}

void ClassBrowser::setUpSearch()
{
    m_field->setObjectName("classSearch");
    m_field->setAccessibleName(tr("Search"));
    m_field->setPlaceholderText(tr("Search names and IRIs"));
    m_field->setClearButtonEnabled(true);
    m_field->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    m_field->installEventFilter(this);
    m_results->setFocusProxy(m_field);
    connect(m_field, &QLineEdit::textChanged, this, [this](const QString& query) {
        m_results->setQuery(query);
        m_lists->setCurrentIndex(query.trimmed().isEmpty() ? 0 : 1);
    });
    connect(m_field, &QLineEdit::returnPressed, this, &ClassBrowser::chooseResult);
    connect(m_results, &QListWidget::clicked, this, &ClassBrowser::chooseResult);
    connect(m_results, &SearchResults::languagesFound, this, &ClassBrowser::languagesFound);
}

void ClassBrowser::followRows()
{
    // Someone who is reading elsewhere in the tree is not pulled back.
    if (!m_wasScrolledAway || m_model->classAt(m_tree->currentIndex()) != m_selected)
        revealSelected();
}

void ClassBrowser::revealSelected()
{
    const QScopedValueRollback revealing(m_revealing, true);
    // A class with several parents keeps the row that the user is on.
    const QModelIndex current = m_tree->currentIndex();
    const QModelIndex row = m_model->classAt(current) == m_selected ? current : m_model->indexOf(m_selected);
    m_tree->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect);
    m_tree->scrollTo(row, row == current ? QAbstractItemView::EnsureVisible : QAbstractItemView::PositionAtCenter);
}

void ClassBrowser::chooseRow(const QModelIndex& index)
{
    if (m_revealing || !index.isValid())
        return;
    m_selected = m_model->classAt(index);
    emit entityChosen(m_selected);
}

void ClassBrowser::chooseResult()
{
    const TermId entity = m_results->currentEntity();
    if (entity == noTerm)
        return;
    m_field->clear();
    select(entity);
    m_tree->setFocus();
    emit entityChosen(entity);
}

void ClassBrowser::showMenu(const QPoint& position)
{
    const QModelIndex row = m_tree->indexAt(position);
    const TermId cls = m_model->classAt(row);
    if (cls == noTerm)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->addSeparator();
    const TermId branch = cls == "owl:Thing"_term ? noTerm : cls;
    for (const Learner* learner : allLearners()) {
        if (m_model->isAmongConcepts(row))
            break;
        if (learner == &mappingLearner())
            continue;
        menu->addAction(icon("learn"), tr("Learn in This Branch: %1…").arg(learner->describe().title), this,
                        [this, learner, branch] { emit learnRequested(learner, branch); });
    }
    if (!m_model->isAmongConcepts(row))
        menu->addAction(tr("&Matrix of Its Children"), this, [this, cls] { emit matrixRequested(cls); });
    if (branch != noTerm && !m_model->isAmongConcepts(row))
        menu->addAction(icon("rationale"), tr("&Annotate with Another Class"), this,
                        [this, cls] { emit annotateRequested(cls); });
    if (branch != noTerm && !m_model->isAmongConcepts(row))
        menu->addAction(icon("search"), tr("&Nearest in Another Ontology…"), this,
                        [this, cls] { emit nearestRequested(cls); });
    menu->addSeparator();
    menu->addAction(icon("copy"), tr("&Copy IRI"), this,
                    [this, cls] { QApplication::clipboard()->setText(m_document.ontology().terms().string(cls)); });
    menu->popup(m_tree->viewport()->mapToGlobal(position));
}

} // namespace axiomat
