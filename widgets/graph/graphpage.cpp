#include "widgets/graph/graphpage.h"

#include "widgets/graph/figureexport.h"
#include "widgets/graph/graphfeed.h"
#include "widgets/graph/graphlegend.h"
#include "widgets/graph/linkdesk.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/notice.h"
#include "widgets/review/rowtable.h"
#include "widgets/review/verdictpanel.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QSplitter>
#include <QStackedLayout>

namespace axiomat {
namespace {

constexpr double zoomStep = 1.25;

} // namespace

GraphPage::GraphPage(Document& document, ReviewQueue& queue, Banner& banner, QWidget* parent)
    : QWidget(parent), m_document(document), m_queue(queue), m_feed(new GraphFeed(document, queue, this)),
      m_bar(new GraphBar), m_canvas(new GraphCanvas), m_legend(new GraphLegend),
      m_desk(new LinkDesk(document, queue, *m_canvas)), m_error(new Notice(Tone::Negative, "layoutError")),
      m_status(new QLabel), m_empty(new EmptyState), m_emptyOrCanvas(new QStackedLayout)
{
    setObjectName("graphPage");
    setAccessibleName(tr("Graph"));
    setFocusPolicy(Qt::ClickFocus);
    layOut();
    connectBar();
    addCommands(banner);
    connect(m_feed, &GraphFeed::laidOut, this, &GraphPage::adopt);
    connect(m_feed, &GraphFeed::failed, this, &GraphPage::fail);
    connect(m_canvas, &GraphCanvas::picked, this, &GraphPage::announceChoice);
    connect(m_canvas, &GraphCanvas::toggled, this, &GraphPage::toggleCurrent);
    connect(m_empty, &EmptyState::actionRequested, this, [this] { m_feed->setUnfolding({}); });
    connect(m_desk, &LinkDesk::parentRequested, this, &GraphPage::parentRequested);
    connect(&m_desk->verdicts(), &VerdictPanel::entityActivated, this, &GraphPage::entityActivated);
    connect(&m_desk->verdicts(), &VerdictPanel::proposalActivated, this,
            [this](const QString& id) { want({.proposalId = id, .isPicked = true}); });
}

void GraphPage::layOut()
{
    m_status->setObjectName("graphStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setForegroundRole(QPalette::PlaceholderText);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setContentsMargins(10, 4, 10, 4);
    m_empty->setContent(icon("search", Tone::Muted), tr("Laying out the graph…"), {});
    m_emptyOrCanvas->addWidget(m_empty);
    m_emptyOrCanvas->addWidget(m_canvas);
    m_bar->setHasThreshold(false);
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_error);
    column->addLayout(m_emptyOrCanvas, 1);
    column->addWidget(m_legend);
    column->addWidget(m_status);
    auto* splitter = new QSplitter;
    splitter->addWidget(sheet);
    splitter->addWidget(m_desk);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({6800, 3200});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(splitter, 1);
}

void GraphPage::connectBar()
{
    const auto choose = [this](int leastPercent) {
        m_feed->setChoices({GraphBar::Hierarchy(m_bar->hierarchy->currentIndex()), m_bar->proposals->isChecked(),
                            m_bar->disjointness->isChecked(), m_bar->relations->isChecked(), leastPercent});
    };
    const auto chooseAgain = [this, choose] { choose(m_feed->choices().leastPercent); };
    for (QAction* layer : {m_bar->proposals, m_bar->disjointness, m_bar->relations})
        connect(layer, &QAction::toggled, this, chooseAgain);
    connect(m_bar->hierarchy, &QComboBox::currentIndexChanged, this, [this, chooseAgain] {
        m_framing = &GraphCanvas::fitLegibly;
        chooseAgain();
    });
    connect(m_bar->threshold, &QSlider::valueChanged, this, [this, choose](int percent) {
        m_canvas->setThreshold(percent);
        m_desk->refresh();
        showStatus();
        if (percent < m_feed->choices().leastPercent)
            choose(0);
    });
    connect(m_bar->search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_match = 0;
        m_matchCount = m_canvas->figure() ? m_canvas->figure()->network->find(text.trimmed()).size() : 0;
        m_canvas->setSought(text.trimmed());
        showStatus();
    });
}

QList<QAction*> GraphPage::commands() const
{
    return m_bar->viewMenu->actions();
}

void GraphPage::addCommands(Banner& banner)
{
    QMenu* menu = m_bar->viewMenu;
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& act) {
        QAction* action = menu->addAction(text, this, [this, act] {
            if (m_canvas->figure())
                act();
        });
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
    };
    add(tr("Expand or Collapse"), {Qt::Key_Space}, [this] { toggleCurrent(); });
    add(tr("Show Only This Branch"), {Qt::Key_B},
        [this] { showBranch(currentNode() ? currentNode()->iri : QString(), 0); });
    add(tr("Show the Branch Above"), {Qt::Key_Backspace}, [this] { showParentBranch(); });
    add(tr("Show the Overview"), {Qt::Key_Home}, [this] { showBranch({}, 0); });
    add(tr("Expand All"), {Qt::Key_Asterisk}, [this] { showBranch(m_feed->unfolding().root, Unfolding::everyLevel); });
    add(tr("Collapse All"), {Qt::Key_C}, [this] { showBranch(m_feed->unfolding().root, 1); });
    add(tr("Open the Class"), {Qt::Key_O}, [this] {
        if (currentClass() != noTerm)
            emit entityActivated(currentClass());
    });
    menu->addSeparator();
    add(tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { m_canvas->zoom(zoomStep); });
    add(tr("Zoom Out"), {Qt::Key_Minus}, [this] { m_canvas->zoom(1 / zoomStep); });
    add(tr("Fit"), {Qt::Key_F}, [this] { m_canvas->fit(); });
    add(tr("Find"), {Qt::Key_Slash}, [this] {
        m_bar->search->setFocus();
        m_bar->search->selectAll();
    });
    menu->addSeparator();
    add(tr("Next Edge of the Class"), {Qt::Key_L}, [this] { m_canvas->chooseNextLink(); });
    add(tr("Next Proposal"), {Qt::Key_S}, [this] { goToNextProposal(); });
    add(tr("Select All Shown Proposals"), {QKeySequence::SelectAll}, [this] { m_desk->setTakesAll(true); });
    add(tr("Raise the Threshold"), {Qt::Key_BracketRight},
        [this] { m_bar->threshold->triggerAction(QSlider::SliderSingleStepAdd); });
    add(tr("Lower the Threshold"), {Qt::Key_BracketLeft},
        [this] { m_bar->threshold->triggerAction(QSlider::SliderSingleStepSub); });
    add(tr("Tidy Up at This Threshold"), {Qt::Key_G}, [this] {
        GraphFeed::Choices choices = m_feed->choices();
        choices.leastPercent = m_bar->threshold->value();
        m_framing = &GraphCanvas::fitLegibly;
        m_feed->setChoices(choices);
    });
    m_canvas->addActions(menu->actions());
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_bar->fitting, &QAction::triggered, m_canvas, &GraphCanvas::fit);
    connect(m_bar->exporting, &QAction::triggered, this, [this, &banner] {
        if (const GraphLayoutPtr layout = m_canvas->figure())
            exportFigure(m_document, banner, layout, m_canvas->drawingStyle());
    });
}

void GraphPage::setInferred(const InferredHierarchyPtr& inferred)
{
    m_feed->setInferred(inferred);
}

void GraphPage::forgetRuns()
{
    m_feed->setUnplaced({});
}

void GraphPage::followRun(const RunResult& run)
{
    if (run.unplaced.isEmpty() && (run.proposals.empty() || run.proposals.front().kind != ProposalKind::Subclass))
        return;
    m_framing = &GraphCanvas::fitLegibly;
    m_feed->setUnplaced(run.unplaced);
}

void GraphPage::followClass(TermId cls)
{
    if (m_document.ontology().isClass(cls))
        want({.iri = m_document.ontology().terms().string(cls)});
}

void GraphPage::followProposal(const QString& id)
{
    // After a verdict here the queue moves on, but the picture should stay.
    if (!isVisible())
        want({.proposalId = id});
}

void GraphPage::adopt(const GraphLayoutPtr& layout)
{
    const bool isEmpty = layout && layout->network->links.empty() &&
                         layout->network->nodes.front().kind == ClassNetwork::Node::Kind::Heading;
    const bool hadFocus = hasFocus() || m_canvas->hasFocus();
    GraphLayoutPtr old = m_canvas->figure();
    m_error->setMessage({});
    m_canvas->setFigure(isEmpty ? nullptr : layout);
    m_legend->explain(m_canvas->figure());
    release(m_document.jobs(), std::move(old));
    m_emptyOrCanvas->setCurrentIndex(m_canvas->figure() ? 1 : 0);
    if (isEmpty) {
        m_empty->setContent(icon("learn", Tone::Accent), tr("Nothing to draw yet"),
                            tr("Learn a taxonomy, and its proposals appear here."));
    }
    if (hadFocus)
        (m_canvas->figure() ? static_cast<QWidget*>(m_canvas) : this)->setFocus();
    if (const auto frame = std::exchange(m_framing, nullptr))
        (m_canvas->*frame)();
    showStatus();
    pursueWanted();
}

void GraphPage::fail(const QString& cause)
{
    m_wanted.reset();
    m_framing = nullptr;
    if (m_canvas->figure())
        m_error->setMessage(cause);
    else
        m_empty->setContent(icon("warning", Tone::Caution), tr("No graph"), cause, tr("Try Again"));
}

void GraphPage::want(Wanted wanted)
{
    m_wanted = std::move(wanted);
    pursueWanted();
}

void GraphPage::pursueWanted()
{
    const GraphLayoutPtr layout = m_canvas->figure();
    if (!m_wanted || !layout || !isVisible() || !m_feed->isCurrent())
        return;
    Wanted wanted = *std::exchange(m_wanted, std::nullopt);
    const ClassNetwork& network = *layout->network;
    const auto found = std::ranges::find_if(network.links, [&](const ClassNetwork::Link& link) {
        return link.proposal && link.proposal->id == wanted.proposalId;
    });
    const int link = found == network.links.end() ? -1 : int(found - network.links.begin());
    const int node = link >= 0 ? found->from : network.nodeOf(wanted.iri);
    if (node < 0)
        return;
    if (layout->boxOfNode.contains(node) && (link < 0 || std::ranges::count(layout->linksFrom(0), link) > 0)) {
        m_desk->setTakesAll(false);
        m_canvas->choose({layout->boxOfNode.value(node), link});
        m_canvas->showChoice();
        if (wanted.isPicked)
            announceChoice();
    } else if (!std::exchange(wanted.isRevealed, true)) {
        Unfolding unfolding = m_feed->unfolding();
        if (link >= 0)
            unfolding.reveal(network, *found);
        else
            unfolding.reveal(network, node);
        m_wanted = wanted;
        m_feed->setUnfolding(unfolding);
    }
}

void GraphPage::announceChoice()
{
    if (currentClass() != noTerm)
        emit classSelected(currentClass());
    if (const int link = m_canvas->choice().link; link >= 0) {
        if (const ProposalPtr proposal = m_canvas->figure()->network->links[link].proposal)
            emit proposalSelected(proposal->id);
    }
}

void GraphPage::showStatus()
{
    const GraphLayoutPtr& layout = m_canvas->figure();
    if (!layout)
        return m_status->clear();
    const auto proposalsFrom = [&](int percent) {
        return std::ranges::count_if(layout->linksFrom(percent),
                                     [&](int link) { return layout->network->links[link].proposal != nullptr; });
    };
    const auto all = std::ranges::count(layout->network->links, ClassNetwork::Link::Standing::Proposed,
                                        &ClassNetwork::Link::standing);
    m_bar->setHasThreshold(all > 0 || m_bar->threshold->value() > 0);
    QStringList parts{layout->summary()};
    if (all > 0)
        parts << tr("Proposals: %L1 of %L2.").arg(proposalsFrom(m_bar->threshold->value())).arg(all);
    if (!m_bar->search->text().trimmed().isEmpty())
        parts << tr("Matches: %L1.").arg(m_matchCount);
    else
        parts << (m_feed->unfolding().root.isEmpty() ? tr("Double-click expands; Ctrl+wheel zooms.")
                                                     : tr("Home shows the overview."));
    m_status->setText(parts.join("  "));
}

const ClassNetwork::Node* GraphPage::currentNode() const
{
    const int box = m_canvas->choice().box;
    return box < 0 ? nullptr : &m_canvas->figure()->network->nodes[m_canvas->figure()->boxes[box].node];
}

TermId GraphPage::currentClass() const
{
    const TermId cls = currentNode() ? m_document.ontology().terms().findIri(currentNode()->iri) : noTerm;
    return cls != noTerm && m_document.ontology().isClass(cls) ? cls : noTerm;
}

void GraphPage::toggleCurrent()
{
    const ClassNetwork::Node* node = currentNode();
    if (!node || node->down.empty())
        return;
    const GraphLayout::Box& box = m_canvas->figure()->boxes[m_canvas->choice().box];
    Unfolding unfolding = m_feed->unfolding();
    if (box.isFold) {
        unfolding.unfolded << node->iri;
    } else {
        unfolding.isOpen.insert(node->iri, !box.isOpen);
        unfolding.unfolded.remove(node->iri);
    }
    m_framing = &GraphCanvas::showChildren;
    m_feed->setUnfolding(unfolding);
}

void GraphPage::showBranch(const QString& root, int levels)
{
    m_framing = &GraphCanvas::fitLegibly;
    m_feed->setUnfolding({root, levels});
}

void GraphPage::showParentBranch()
{
    const ClassNetwork& network = *m_canvas->figure()->network;
    const std::vector<int>& up = network.nodes[m_canvas->figure()->boxes.front().node].up;
    const int parent = up.empty() ? network.top : network.links[up.front()].to;
    showBranch(parent == network.top ? QString() : network.nodes[parent].iri, 0);
}

void GraphPage::findNext()
{
    if (!m_canvas->figure())
        return;
    const ClassNetworkPtr network = m_canvas->figure()->network;
    if (const std::vector<int> found = network->find(m_bar->search->text().trimmed()); !found.empty())
        want({.iri = network->nodes[found[m_match++ % found.size()]].iri, .isPicked = true});
}

void GraphPage::goToNextProposal()
{
    const GraphLayout& layout = *m_canvas->figure();
    const std::vector<int> links = layout.linksFrom(m_bar->threshold->value());
    const auto isProposed = [&](int link) { return layout.network->links[link].proposal != nullptr; };
    const auto current = std::ranges::find(links, m_canvas->choice().link);
    auto next = std::find_if(current == links.end() ? links.begin() : current + 1, links.end(), isProposed);
    if (next == links.end())
        next = std::ranges::find_if(links, isProposed);
    if (next != links.end())
        want({.proposalId = layout.network->links[*next].proposal->id, .isPicked = true});
}

bool GraphPage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_desk->verdicts().claimsUndo(*event))
        return true;
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        m_feed->setActive(event->type() == QEvent::Show);
    if (event->type() == QEvent::Show)
        pursueWanted();
    return QWidget::event(event);
}

void GraphPage::focusInEvent(QFocusEvent*)
{
    if (m_canvas->figure())
        m_canvas->setFocus();
}

void GraphPage::keyPressEvent(QKeyEvent* event)
{
    const bool isEscape = event->key() == Qt::Key_Escape;
    if (m_bar->search->hasFocus() && isEnter(*event))
        return findNext();
    if (m_bar->isAncestorOf(focusWidget()))
        return isEscape ? setFocus() : event->ignore();
    if (m_desk->verdicts().isBusy() && (isEscape || event->matches(QKeySequence::Undo)))
        return m_desk->verdicts().cancel();
    if (!isUnmodified(*event))
        return event->ignore();
    if (event->isAutoRepeat() || m_desk->pressKey(isEnter(*event) ? Qt::Key_E : event->key()))
        return;
    if (!isEscape)
        return event->ignore();
    m_bar->search->clear();
    m_canvas->choose({});
    m_desk->setTakesAll(false);
}

} // namespace axiomat
