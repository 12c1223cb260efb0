#include "app/gui/docks.h"

#include "widgets/run/jobspanel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace axiomat {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto placesKey = "window/docks";
/// Shorter jobs would only make the dock flicker.
constexpr int longJobMilliseconds = 300;

} // namespace

Docks::Docks(QMainWindow& window, Jobs& jobs)
    : m_window(window), m_classes(addDock("classesDock", tr("Entities"))), m_jobs(addDock("jobsDock", tr("Jobs"))),
      m_places(QSettings().value(placesKey).toByteArray())
{
    if (!window.restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize() * 0.95));

    auto* panel = new JobsPanel(jobs, m_jobs);
    m_jobs->setWidget(panel);
    m_longJob.setSingleShot(true);
    m_longJob.setInterval(longJobMilliseconds);
    connect(panel, &JobsPanel::activeCountChanged, this, &Docks::followJobs);
    connect(&m_longJob, &QTimer::timeout, this, [this] {
        if (m_shown && m_jobs->isHidden()) {
            m_jobsCameUnasked = true;
            m_jobs->show();
        }
    });
}

void Docks::addTo(QMenu& menu)
{
    menu.addActions({m_classes->toggleViewAction(), m_jobs->toggleViewAction()});
    menu.addSeparator();
    menu.addAction(tr("&Reset Layout"), this, &Docks::reset)->setObjectName("resetLayout");
}

void Docks::setClassBrowser(QWidget* browser)
{
    m_classes->setWidget(browser);
}

void Docks::raiseClasses()
{
    m_classes->show();
    m_classes->raise();
    m_classes->activateWindow();
}

void Docks::setShown(bool shown)
{
    if (shown == m_shown)
        return;
    if (!shown) {
        remember();
        m_classes->hide();
        m_jobs->hide();
    } else if (!m_window.restoreState(m_places)) {
        reset();
    }
    m_shown = shown;
}

void Docks::remember()
{
    dismissJobs();
    if (m_shown)
        m_places = m_window.saveState();
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(placesKey, m_places);
}

QDockWidget* Docks::addDock(const QString& name, const QString& title)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    return dock;
}

void Docks::reset()
{
    const auto place = [this](QDockWidget* dock, Qt::DockWidgetArea area, Qt::Orientation orientation, int lines) {
        dock->setFloating(false);
        m_window.addDockWidget(area, dock);
        dock->show();
        m_window.resizeDocks({dock}, {lines * m_window.fontMetrics().height()}, orientation);
    };
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    place(m_classes, Qt::LeftDockWidgetArea, Qt::Horizontal, 19);
    place(m_jobs, Qt::BottomDockWidgetArea, Qt::Vertical, 8);
    m_jobs->hide();
}

void Docks::followJobs(int activeCount)
{
    if (activeCount > 0) {
        m_longJob.start();
    } else {
        m_longJob.stop();
        dismissJobs();
    }
}

void Docks::dismissJobs()
{
    if (std::exchange(m_jobsCameUnasked, false))
        m_jobs->hide();
}

} // namespace axiomat
