#include "app/gui/menus.h"

#include "app/gui/filedialogs.h"
#include "app/gui/mainwindow.h"
#include "app/gui/recentfiles.h"
#include "app/gui/workspace.h"
#include "learners/core/learners.h"
#include "widgets/annotate/annotatepage.h"
#include "widgets/editing/editcommands.h"
#include "widgets/handover/handover.h"
#include "widgets/help/shortcutsheet.h"
#include "widgets/hierarchy/classbrowser.h"
#include "widgets/hierarchy/entitytree.h"
#include "widgets/review/reviewer.h"
#include "widgets/sources/sourcesdialog.h"
#include "widgets/theme/icons.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace axiomat {

Menus::Menus(MainWindow& window) : m_window(window), m_toolBar(window.addToolBar(tr("Tool Bar")))
{
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    window.setContextMenuPolicy(Qt::NoContextMenu);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addLearnMenu();
    addAnnotateMenu();
    addReasonerMenu();
    QMenu* windowMenu = window.menuBar()->addMenu(tr("&Window"));
    window.docks().addTo(*windowMenu);
    m_needDocument += windowMenu->actions();
    addHelpMenu();
}

void Menus::update()
{
    const Workspace* workspace = m_window.workspace();
    for (QAction* action : std::as_const(m_needDocument))
        action->setEnabled(workspace != nullptr);
    m_close->setEnabled(workspace || m_window.files().packet());
    m_back->setEnabled(workspace && workspace->canStep(-1));
    m_forward->setEnabled(workspace && workspace->canStep(1));
    m_toolBar->setVisible(workspace != nullptr);

    if (workspace && !m_editMenu->actions().contains(workspace->edits().actions().front()))
        m_editMenu->insertActions(m_find, workspace->edits().actions());

    QUndoStack* stack = workspace ? &m_window.files().document()->undoStack() : nullptr;
    if (stack)
        m_undoGroup.addStack(stack);
    m_undoGroup.setActiveStack(stack);
}

QAction* Menus::add(QMenu* menu, const QString& name, const QString& caption, const QKeySequence& keys,
                    std::function<void()> perform, Needs needs)
{
    QAction* action = menu->addAction(caption, keys, this, std::move(perform));
    action->setObjectName(name);
    if (needs == Needs::Document)
        m_needDocument.append(action);
    return action;
}

void Menus::addToToolBar(QAction* action, const QIcon& symbol, const QString& caption)
{
    action->setIcon(symbol);
    action->setIconText(caption);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? caption : tr("%1 (%2)").arg(caption, keys));
    m_toolBar->addAction(action);
}

void Menus::addFileMenu()
{
    FileFlow* files = &m_window.files();
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(
        menu, "new", tr("&New Ontology…"), tr("Ctrl+N"), [files] { files->createNew(); }, Needs::Nothing);
    addToToolBar(add(
                     menu, "open", tr("&Open…"), tr("Ctrl+O"), [files] { files->chooseAndOpen(); }, Needs::Nothing),
                 icon("open"), tr("Open"));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    add(
        menu, "openExample", tr("Open the &Example"), {}, [files] { files->openExample(); }, Needs::Nothing);
    menu->addSeparator();
    addToToolBar(add(menu, "save", tr("&Save"), tr("Ctrl+S"), [files] { files->save(); }), icon("save"), tr("Save"));
    add(menu, "saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), [files] { files->saveAs(); });
    add(menu, "reload", tr("Re&load"), tr("Ctrl+Shift+R"), [files] { files->reload(); });
    menu->addSeparator();
    addHandoverTo(menu);
    menu->addSeparator();
    m_close = add(menu, "close", tr("&Close"), tr("Ctrl+W"), [files] { files->close(); });
    add(
        menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { m_window.close(); }, Needs::Nothing);
    m_toolBar->addSeparator();
}

void Menus::addHandoverTo(QMenu* menu)
{
    const auto calling = [this](void (Handover::*step)()) {
        return [this, step] { (m_window.workspace()->handover().*step)(); };
    };
    QMenu* exports = menu->addMenu(tr("E&xport"));
    m_needDocument.append(exports->menuAction());
    add(exports, "exportModule", tr("Accepted Axioms as an OWL &Module…"), {}, calling(&Handover::exportModule));
    add(exports, "exportTemplate", tr("Accepted Axioms as a ROBOT &Template…"), {}, calling(&Handover::exportTemplate));
    add(exports, "exportReport", tr("Review &Report…"), {}, calling(&Handover::exportReport));
    add(exports, "exportQueue", tr("&Queue as a Spreadsheet…"), {}, calling(&Handover::exportQueue));
    add(menu, "importVerdicts", tr("&Import Verdicts…"), {}, calling(&Handover::importVerdicts));
}

void Menus::addEditMenu()
{
    QMenu* menu = m_editMenu = m_window.menuBar()->addMenu(tr("&Edit"));
    const auto addHistory = [&](QAction* action, const QString& name, const QString& caption, const QString& keys) {
        action->setObjectName(name);
        action->setShortcut(keys);
        menu->addAction(action);
        addToToolBar(action, icon(name), caption);
    };
    addHistory(m_undoGroup.createUndoAction(this, tr("&Undo")), "undo", tr("Undo"), tr("Ctrl+Z"));
    addHistory(m_undoGroup.createRedoAction(this, tr("&Redo")), "redo", tr("Redo"), tr("Ctrl+Shift+Z"));
    menu->addSeparator();
    m_find = add(menu, "find", tr("&Find"), tr("Ctrl+F"), [this] {
        m_window.docks().raiseClasses();
        m_window.workspace()->browser().startSearch();
    });
    m_find->setIcon(icon("search"));
    menu->addSeparator();
    add(
        menu, "reviewer", tr("Reviewer &Name…"), {}, [this] { editReviewer(&m_window); }, Needs::Nothing);
    m_toolBar->addSeparator();
}

void Menus::addViewMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    const auto showing = [this](Workspace::Tab tab) { return [this, tab] { m_window.workspace()->showTab(tab); }; };
    add(menu, "entityTab", tr("&Entity"), tr("Ctrl+1"), [this] { m_window.workspace()->showEntity(false); });
    add(menu, "reviewTab", tr("&Review"), tr("Ctrl+2"), showing(Workspace::ReviewTab));
    add(menu, "decisionsTab", tr("&Decisions"), tr("Ctrl+3"), showing(Workspace::DecisionsTab));
    add(menu, "dashboardTab", tr("Das&hboard"), tr("Ctrl+4"), showing(Workspace::DashboardTab));
    add(menu, "coherenceTab", tr("&Coherence"), tr("Ctrl+5"), showing(Workspace::CoherenceTab));
    add(menu, "corpusTab", tr("Cor&pus"), tr("Ctrl+6"), showing(Workspace::CorpusTab));
    add(menu, "evaluateTab", tr("E&valuate"), tr("Ctrl+7"), showing(Workspace::EvaluateTab));
    add(menu, "annotateTab", tr("&Annotate"), tr("Ctrl+8"), showing(Workspace::AnnotateTab));
    add(menu, "siblingsTab", tr("&Siblings"), tr("Ctrl+9"), showing(Workspace::SiblingsTab));
    add(menu, "graphTab", tr("&Graph"), {}, showing(Workspace::GraphTab))->setShortcuts({tr("Ctrl+0"), tr("Ctrl+G")});
    menu->addSeparator();
    add(menu, "usage", tr("&Usage of the Selected Entity"), tr("Ctrl+Shift+G"),
        [this] { m_window.workspace()->showEntity(true); });
    add(menu, "siblingMatrix", tr("Sibling &Matrix of the Selected Class"), tr("Ctrl+M"),
        [this] { m_window.workspace()->showMatrix(); });
    QMenu* trees = menu->addMenu(tr("&Tree"));
    for (const Tree tree : allTrees) {
        const int number = int(tree) + 1;
        add(trees, QString("tree%1").arg(number), titleOf(tree), tr("Alt+%1").arg(number), [this, tree] {
            m_window.docks().raiseClasses();
            m_window.workspace()->browser().showTree(tree);
        })->setIcon(entityIcon(kindIn(tree)));
    }
    menu->addSeparator();
    m_back = add(menu, "back", tr("&Back"), tr("Alt+Left"), [this] { m_window.workspace()->step(-1); });
    m_forward = add(menu, "forward", tr("&Forward"), tr("Alt+Right"), [this] { m_window.workspace()->step(1); });
    addToToolBar(m_back, icon("back"), tr("Back"));
    addToToolBar(m_forward, icon("forward"), tr("Forward"));
    menu->addSeparator();
    m_window.viewOptions().addTo(*menu);
    m_toolBar->addSeparator();
}

void Menus::addLearnMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Learn"));
    QAction* all = add(menu, "learnAll", tr("&Learn…"), tr("Ctrl+L"), [this] { m_window.workspace()->learnAll(); });
    addToToolBar(all, icon("learn", Tone::Accent), tr("Learn"));
    auto* button = static_cast<QToolButton*>(m_toolBar->widgetForAction(all));
    button->setObjectName("learnTool");
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::MenuButtonPopup);
    menu->addSeparator();
    for (const Learner* learner : allLearners()) {
        const LearnerInfo info = learner->describe();
        QAction* action = add(menu, "learn-" + info.id, tr("%1…").arg(info.title), {},
                              [this, learner] { m_window.workspace()->learn(*learner); });
        action->setStatusTip(info.summary);
        button->menu()->addAction(action);
    }
    menu->addSeparator();
    QMenu* commands = menu->addMenu(icon("copy"), tr("Co&py as Command"));
    commands->setObjectName("commandMenu");
    m_needDocument.append(commands->menuAction());
    connect(commands, &QMenu::aboutToShow, this, [this, commands] { m_window.workspace()->listCommands(*commands); });
    add(menu, "clearQueue", tr("Clear the &Queue…"), {}, [this] { m_window.workspace()->clearQueue(); });
    menu->addSeparator();
    add(
        menu, "sources", tr("Remote &Sources…"), {}, [this] { (new SourcesDialog(&m_window))->open(); },
        Needs::Nothing);
    add(menu, "openRun", tr("&Open Run File…"), {}, [this] {
        if (const QString path = askRunFileToOpen(&m_window); !path.isEmpty())
            m_window.workspace()->openRunFile(path);
    });
    menu->addSeparator();
    add(menu, "importMappings", tr("&Import Mappings…"), {}, [this] { m_window.workspace()->importMappings(); });
    add(menu, "exportMappings", tr("&Export Mappings…"), {}, [this] { m_window.workspace()->exportMappings(); });
    add(menu, "compareMappings", tr("&Compare Mappings with a Reference…"), {},
        [this] { m_window.workspace()->compareMappings(); });
}

void Menus::addAnnotateMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Annotate"));
    const auto page = [this] { return &m_window.workspace()->showAnnotate(); };
    add(menu, "annotatePair", tr("Annotate a &Pair"), tr("Ctrl+Shift+A"), [page] { page()->startPair(noTerm); });
    add(menu, "drawSample", tr("Draw a &Sample…"), {}, [page] { page()->drawSample(); });
    menu->addSeparator();
    add(menu, "makePackets", tr("Make Pac&kets…"), {}, [page] { page()->makePackets(); });
    add(menu, "mergeReturns", tr("&Merge Returns…"), tr("Ctrl+Shift+M"), [page] { page()->mergeReturns(); });
    menu->addSeparator();
    add(menu, "votes", tr("&Votes and Agreement"), {}, [page] { page()->showStep(AnnotatePage::VotesStep); });
    add(menu, "rulings", tr("&Disagreements"), {}, [page] { page()->showStep(AnnotatePage::RulingsStep); });
    add(menu, "goldSets", tr("&Gold Sets"), {}, [page] { page()->showStep(AnnotatePage::GoldStep); });
}

void Menus::addReasonerMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Reasoner"));
    add(menu, "checkCompletely", tr("Check with &Konclude"), tr("Ctrl+R"),
        [this] { m_window.workspace()->coherence().checkCompletely(); });
}

void Menus::addHelpMenu()
{
    const auto about = [this] {
        QMessageBox::about(&m_window, tr("About Axiomat"),
                           "<h3>Axiomat " AXIOMAT_VERSION "</h3>" +
                               tr("A workbench that learns the axioms an ontology is missing, for you to review.") +
                               "<p>" + tr("Free software under the GNU General Public License, version 3.") + "<p>" +
                               tr("A language model made the German translation."));
    };
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    add(
        menu, "shortcuts", tr("&Keyboard Shortcuts"), tr("F1"), [this] { (new ShortcutSheet(m_window))->open(); },
        Needs::Nothing);
    add(menu, "about", tr("&About Axiomat"), {}, about, Needs::Nothing);
}

void Menus::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    const QStringList paths = recentFiles();
    for (const QString& path : paths)
        menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { m_window.files().open(path); });
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), this,
                   [this] {
                       clearRecentFiles();
                       m_window.showState();
                   })
        ->setEnabled(!paths.isEmpty());
}

} // namespace axiomat
