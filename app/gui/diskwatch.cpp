#include "app/gui/diskwatch.h"

#include "app/gui/fileflow.h"

#include <QFileInfo>

namespace axiomat {

DiskChangeBanner::DiskChangeBanner(FileFlow& files) : m_files(files)
{
    setObjectName("diskChange");
    // A program that writes a file does so in many steps.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    connect(&m_quiet, &QTimer::timeout, this, &DiskChangeBanner::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&files, &FileFlow::documentClosing, this, &QWidget::hide);
    connect(&files, &FileFlow::documentOpened, this, [this] {
        watch();
        // It may have changed while it was being read.
        m_quiet.start();
    });
    connect(&files, &FileFlow::saved, this, &DiskChangeBanner::check);
}

void DiskChangeBanner::watch()
{
    // A file that was replaced is no longer watched; its folder tells when one appears.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    const OntologyFile& file = m_files.document()->file();
    m_watcher.addPaths({file.path, file.written().path, QFileInfo(file.path).path()});
}

void DiskChangeBanner::check()
{
    Document* document = m_files.document();
    if (!document)
        return;
    if (document->isSaving())
        return m_quiet.start();
    watch();
    document->jobs().cancel(m_check);
    m_check = document->jobs().start(
        {}, document, [file = document->file()](const Progress&) { return hasChangedOnDisk(file); },
        [this, document, checked = document->file().ontology](bool hasChanged) {
            // Our own save may have come between.
            if (document->isSaving() || document->file().ontology != checked)
                return m_quiet.start();
            if (!hasChanged)
                return hide();
            tell(Tone::Caution, tr("Another program has changed this file. Reloading keeps your unsaved decisions."));
            offer(
                tr("Reload"), [this] { m_files.reload(); }, "reloadChanged");
        });
}

} // namespace axiomat
