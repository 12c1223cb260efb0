#include "app/gui/recovery.h"

#include "app/gui/fileflow.h"

#include <QFileInfo>

namespace axiomat {

RecoveryBanner::RecoveryBanner(FileFlow& files) : m_files(files)
{
    setObjectName("recovery");
    connect(&files, &FileFlow::documentClosing, this, &QWidget::hide);
    connect(&files, &FileFlow::documentOpened, this, &RecoveryBanner::lookFor);
    // Once it has a window to show in.
    QMetaObject::invokeMethod(this, &RecoveryBanner::offerToOpen, Qt::QueuedConnection);
}

void RecoveryBanner::offerToOpen()
{
    const std::vector<LeftJournal> all = leftJournals();
    if (all.empty() || m_files.document() || m_files.isOpening())
        return;
    const QString path = all.back().ontologyPath;
    tell(Tone::Caution, tr("Axiomat ended before your work on %1 was saved.").arg(QFileInfo(path).fileName()),
         {{path}});
    offer(
        tr("Open It"), [this, path] { m_files.open(path); }, "openUnsaved");
    offerToDiscard(leftJournals(path));
}

void RecoveryBanner::lookFor(Document& document)
{
    hide();
    const std::vector<LeftJournal> journals = leftJournals(document.file().path);
    if (journals.empty())
        return;
    document.jobs().start(
        {}, &document,
        [journals, snapshot = document.snapshot()](const Progress& progress) {
            return replay(journals, snapshot->own(), progress);
        },
        [this, &document, journals](const EditReplay::Result& work) {
            // Nothing is left if the process ended just after a save.
            if (work.change.empty() && work.isWhole)
                discard(journals);
            else
                offerToRestore(document, journals, work);
        },
        [this, journals](const Error& error) {
            tell(Tone::Negative, tr("Unsaved work was found, but cannot be read."), {error.diagnostic()});
            offerToDiscard(journals);
        });
}

void RecoveryBanner::offerToRestore(Document& document, const std::vector<LeftJournal>& journals,
                                    const EditReplay::Result& work)
{
    const QString message =
        work.decisions > 0 ? tr("Axiomat ended with %Ln decision(s) on this file unsaved.", nullptr, work.decisions)
                           : tr("Axiomat ended with edits of this file unsaved.");
    tell(Tone::Caution, message,
         work.isWhole ? std::vector<Diagnostic>() : std::vector<Diagnostic>{{incompleteReplayText()}});
    const auto restore = [this, &document, journals, change = work.change] {
        document.edit(document.ontology().own().effectOf(change.added, change.removed), tr("Restore unsaved work"));
        if (document.isJournalled())
            discard(journals);
        hide();
    };
    offer(tr("Restore"), restore, "restore");
    offerToDiscard(journals);
}

void RecoveryBanner::offerToDiscard(const std::vector<LeftJournal>& journals)
{
    const auto drop = [this, journals] {
        discard(journals);
        hide();
        offerToOpen();
    };
    offer(tr("Discard"), drop, "discardUnsaved");
}

} // namespace axiomat
