#include "app/gui/mainwindow.h"

#include "app/gui/diskwatch.h"
#include "app/gui/filedialogs.h"
#include "app/gui/recentfiles.h"
#include "app/gui/recovery.h"
#include "widgets/annotate/packetpage.h"
#include "widgets/banner/banner.h"
#include "widgets/coherence/coherencestatus.h"
#include "widgets/coherence/faultsbanner.h"
#include "widgets/editing/editcommands.h"
#include "widgets/help/readingorder.h"
#include "widgets/hierarchy/classbrowser.h"
#include "widgets/imports/importsbanner.h"
#include "widgets/theme/icons.h"
#include "widgets/welcome/openingpage.h"
#include "widgets/welcome/welcomepage.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace axiomat {
namespace {

constexpr int messageMilliseconds = 6000;

/// Empty unless exactly one local file is dragged.
QString draggedPath(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : m_viewOptions(this), m_banner(new Banner), m_pages(new QStackedWidget), m_welcome(new WelcomePage),
      m_opening(new OpeningPage), m_files(m_jobs, *m_banner), m_docks(*this, m_jobs), m_menus(*this)
{
    setWindowIcon(icon("axiomat"));
    setAcceptDrops(true);
    statusBar();
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_opening);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(new DiskChangeBanner(m_files));
    layout->addWidget(new RecoveryBanner(m_files));
    layout->addWidget(m_pages, 1);

    connectFiles();
    connect(&m_viewOptions, &ViewOptions::changed, this, &MainWindow::applyViewOptions);
    showState();
}

MainWindow::~MainWindow() = default;

void MainWindow::showState()
{
    const Document* document = m_files.document();
    PacketPage* packet = m_files.packet();
    if (m_files.isOpening()) {
        m_pages->setCurrentWidget(m_opening);
    } else if (m_workspace) {
        m_pages->setCurrentWidget(m_workspace.get());
    } else if (packet) {
        if (m_pages->indexOf(packet) < 0)
            m_pages->addWidget(packet);
        m_pages->setCurrentWidget(packet);
    } else {
        m_welcome->setRecentFiles(recentFiles());
        m_pages->setCurrentWidget(m_welcome);
    }
    const QString path = document ? document->file().path : packet ? packet->path() : QString();
    setWindowTitle(path.isEmpty() ? "Axiomat" : tr("%1[*] – Axiomat").arg(QFileInfo(path).fileName()));
    setWindowModified(document && document->isModified());
    m_docks.setShown(workspace() != nullptr);
    m_menus.update();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayLeave([this] { close(); }));
    if (event->isAccepted()) {
        m_docks.remember();
        m_jobs.cancelAll();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!draggedPath(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question about unsaved work does not hold up the program that the file came from.
    const auto open = [this, path = draggedPath(*event)] {
        if (workspace() && path.endsWith(".json", Qt::CaseInsensitive))
            workspace()->openRunFile(path);
        else
            m_files.open(path);
    };
    QMetaObject::invokeMethod(this, open, Qt::QueuedConnection);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocusInReadingOrder(*this, next);
}

void MainWindow::connectFiles()
{
    connect(m_welcome, &WelcomePage::newRequested, &m_files, &FileFlow::createNew);
    connect(m_welcome, &WelcomePage::openRequested, &m_files, &FileFlow::chooseAndOpen);
    connect(m_welcome, &WelcomePage::exampleRequested, &m_files, &FileFlow::openExample);
    connect(m_welcome, &WelcomePage::fileChosen, &m_files, &FileFlow::open, Qt::QueuedConnection);
    connect(m_opening, &OpeningPage::cancelRequested, &m_files, &FileFlow::cancelOpening);
    connect(&m_files, &FileFlow::openingStarted, m_opening, &OpeningPage::start);
    connect(&m_files, &FileFlow::openingProgressed, m_opening, &OpeningPage::setProgress);
    connect(&m_files, &FileFlow::documentOpened, this, &MainWindow::openWorkspace);
    connect(&m_files, &FileFlow::documentClosing, this, [this] {
        m_docks.setShown(false);
        m_lastPlace = m_workspace->place();
        m_status.reset();
        m_faults.reset();
        m_workspace.reset();
        m_imports.reset();
        m_viewOptions.offerLanguages({});
    });
    connect(&m_files, &FileFlow::stateChanged, this, &MainWindow::showState);
    connect(&m_files, &FileFlow::saved, this,
            [this](const QString& path) { statusBar()->showMessage(tr("Saved %1").arg(path), messageMilliseconds); });
}

void MainWindow::openWorkspace(Document& document, bool isReload)
{
    document.setLanguages(m_viewOptions.languages());
    m_workspace = std::make_unique<Workspace>(document, m_viewOptions.withDeprecated(), *m_banner);
    m_pages->addWidget(m_workspace.get());
    m_imports = std::make_unique<ImportsBanner>(document, askOntologyToOpen, centralWidget());
    auto* layout = static_cast<QVBoxLayout*>(centralWidget()->layout());
    layout->insertWidget(layout->indexOf(m_pages), m_imports.get());
    connect(m_imports.get(), &ImportsBanner::importsSupplied, &m_files, &FileFlow::reload, Qt::QueuedConnection);
    connect(&m_workspace->edits(), &EditCommands::reloadRequested, this, [this] {
        m_files.save();
        m_files.reload();
    });
    showCoherence(document);
    m_docks.setClassBrowser(&m_workspace->browser());
    connect(m_workspace.get(), &Workspace::historyChanged, &m_menus, &Menus::update);
    connect(&m_workspace->browser(), &ClassBrowser::languagesFound, &m_viewOptions, &ViewOptions::offerLanguages);
    connect(&m_workspace->browser(), &ClassBrowser::showsInferredChanged, &m_viewOptions,
            &ViewOptions::setShowsInferred);
    applyViewOptions();
    showState();
    const Workspace::Place last = std::exchange(m_lastPlace, {});
    m_workspace->resume(isReload ? last : m_workspace->place());
}

void MainWindow::showCoherence(const Document& document)
{
    m_faults = std::make_unique<FaultsBanner>(document, m_workspace->coherence(), centralWidget());
    auto* layout = static_cast<QVBoxLayout*>(centralWidget()->layout());
    layout->insertWidget(layout->indexOf(m_pages), m_faults.get());
    connect(m_faults.get(), &FaultsBanner::explanationRequested, m_workspace.get(), &Workspace::showFault);
    m_status = std::make_unique<CoherenceStatus>(m_workspace->coherence());
    statusBar()->addPermanentWidget(m_status.get());
    connect(m_status.get(), &QAbstractButton::clicked, this, [this] { m_workspace->showTab(Workspace::CoherenceTab); });
}

void MainWindow::applyViewOptions()
{
    if (!m_workspace)
        return;
    m_files.document()->setLanguages(m_viewOptions.languages());
    m_workspace->browser().setWithDeprecated(m_viewOptions.withDeprecated());
    m_workspace->browser().setShowsInferred(m_viewOptions.showsInferred());
}

} // namespace axiomat
