#include "widgets/hierarchy/classbrowser.h"

#include "learners/core/learners.h"
#include "learners/mapping/mappinglearner.h"
#include "widgets/hierarchy/entitytree.h"
#include "widgets/hierarchy/hierarchyswitch.h"
#include "widgets/hierarchy/searchresults.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace axiomat {

ClassBrowser::ClassBrowser(Document& document, bool withDeprecated, QWidget* parent)
    : QWidget(parent), m_document(document), m_field(new QLineEdit), m_choice(new QComboBox),
      m_switch(new HierarchySwitch(m_choice)), m_results(new SearchResults(document, withDeprecated)),
      m_lists(new QStackedLayout)
{
    m_choice->setObjectName("treeChoice");
    m_choice->setAccessibleName(tr("Kind of entity"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 0, 0);
    layout->addWidget(m_field);
    layout->addWidget(m_switch);
    layout->addLayout(m_lists);
    for (const Tree tree : allTrees)
        addTree(tree, withDeprecated);
    m_lists->addWidget(m_results);
    m_trees.front()->setObjectName("classTree");
    setUpSearch();
    followChoice();
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ClassBrowser::followChoice);
    connect(m_choice, &QComboBox::activated, m_field, &QLineEdit::clear);
    connect(m_switch, &HierarchySwitch::toggled, &m_trees.front()->rows(), &OutlineModel::setShowsInferred);
    connect(m_switch, &HierarchySwitch::toggled, this, &ClassBrowser::showsInferredChanged);
}

void ClassBrowser::select(TermId entity)
{
    m_selected = entity;
    if (shownTree().currentEntity() != entity)
        m_choice->setCurrentIndex(int(treeOf(m_document.ontology(), entity)));
    shownTree().select(entity);
}

void ClassBrowser::showTree(Tree tree)
{
    m_field->clear();
    m_choice->setCurrentIndex(int(tree));
    setFocus();
}

void ClassBrowser::startSearch()
{
    m_field->setFocus();
    m_field->selectAll();
}

void ClassBrowser::setWithDeprecated(bool withDeprecated)
{
    for (const EntityTree* tree : m_trees)
        tree->rows().setWithDeprecated(withDeprecated);
    m_results->setWithDeprecated(withDeprecated);
}

void ClassBrowser::setInference(const InferencePtr& inference)
{
    m_switch->describe(inference.get());
    m_trees.front()->rows().setInferred(inference ? inference->hierarchy : nullptr);
    m_trees.front()->viewport()->update();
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
            setFocus();
            return true;
        default: break;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void ClassBrowser::addTree(Tree tree, bool withDeprecated)
{
    EntityTree* view = m_trees.emplace_back(new EntityTree(m_document, tree, withDeprecated));
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_lists->addWidget(view);
    m_choice->addItem(entityIcon(kindIn(tree)), titleOf(tree));
    connect(view, &QWidget::customContextMenuRequested, this, &ClassBrowser::showMenu);
    connect(view, &EntityTree::entityChosen, this, [this](TermId entity) {
        m_selected = entity;
        emit entityChosen(entity);
    });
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
        m_lists->setCurrentIndex(query.trimmed().isEmpty() ? m_choice->currentIndex() : int(m_trees.size()));
    });
    connect(m_field, &QLineEdit::returnPressed, this, &ClassBrowser::chooseResult);
    connect(m_results, &QListWidget::clicked, this, &ClassBrowser::chooseResult);
    connect(m_results, &SearchResults::languagesFound, this, &ClassBrowser::languagesFound);
}

EntityTree& ClassBrowser::shownTree() const
{
    return *m_trees[m_choice->currentIndex()];
}

void ClassBrowser::followChoice()
{
    EntityTree& shown = shownTree();
    for (const EntityTree* tree : m_trees)
        tree->rows().setPaused(tree != &shown);
    shown.select(m_selected);
    m_switch->setOffered(&shown == m_trees.front());
    if (m_lists->currentWidget() != m_results)
        m_lists->setCurrentWidget(&shown);
    setFocusProxy(&shown);
}

void ClassBrowser::chooseResult()
{
    const TermId entity = m_results->currentEntity();
    if (entity == noTerm)
        return;
    m_field->clear();
    select(entity);
    setFocus();
    emit entityChosen(entity);
}

void ClassBrowser::showMenu(const QPoint& position)
{
    const EntityTree& tree = shownTree();
    const QModelIndex row = tree.indexAt(position).isValid() ? tree.indexAt(position) : tree.currentIndex();
    const TermId entity = tree.rows().entityAt(row);
    if (entity == noTerm)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->addSeparator();
    if (&tree == m_trees.front() && !tree.rows().isAmongConcepts(row))
        addClassActions(*menu, entity);
    menu->addSeparator();
    menu->addAction(icon("copy"), tr("Copy I&RI"), this, [this, entity] {
        QApplication::clipboard()->setText(m_document.ontology().terms().string(entity));
    });
    menu->popup(tree.viewport()->mapToGlobal(position));
}

void ClassBrowser::addClassActions(QMenu& menu, TermId cls)
{
    const TermId branch = cls == "owl:Thing"_term ? noTerm : cls;
    for (const Learner* learner : allLearners()) {
        if (learner != &mappingLearner())
            menu.addAction(icon("learn"), tr("Learn in This Branch: %1…").arg(learner->describe().title), this,
                           [this, learner, branch] { emit learnRequested(learner, branch); });
    }
    menu.addAction(tr("&Matrix of Its Children"), this, [this, cls] { emit matrixRequested(cls); });
    if (branch == noTerm)
        return;
    menu.addAction(icon("rationale"), tr("&Annotate with Another Class"), this,
                   [this, cls] { emit annotateRequested(cls); });
    menu.addAction(icon("search"), tr("&Nearest in Another Ontology…"), this,
                   [this, cls] { emit nearestRequested(cls); });
}

} // namespace axiomat
