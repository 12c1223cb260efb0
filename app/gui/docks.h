#pragma once

#include "widgets/document/jobs.h"

#include <QByteArray>
#include <QTimer>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace axiomat {

/// The window's docks and their places, which last from one start to the next. They show only beside a document.
/// The jobs dock comes by itself while a job lasts, unless it is there already.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Jobs& jobs);

    void addTo(QMenu& menu);
    void setClassBrowser(QWidget* browser);
    void raiseClasses();
    void setShown(bool shown);
    /// Writes the places of window and docks to the settings.
    void remember();

private:
    QDockWidget* addDock(const QString& name, const QString& title);
    void reset();
    void followJobs(int activeCount);
    void dismissJobs();

    QMainWindow& m_window;
    QDockWidget* m_classes;
    QDockWidget* m_jobs;
    QByteArray m_places; ///< kept while the docks are out of view
    bool m_shown = false;
    QTimer m_longJob;
    bool m_jobsCameUnasked = false;
};

} // namespace axiomat
