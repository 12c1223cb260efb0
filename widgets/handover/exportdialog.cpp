#include "widgets/handover/exportdialog.h"

#include "model/base/files.h"
#include "model/base/overwriting.h"
#include "model/base/tr.h"
#include "widgets/banner/banner.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QUrl>

namespace axiomat {
namespace {

/// The first extension in a filter.
QString suffixIn(const QString& filter)
{
    return filter.section("*.", 1, 1).trimmed().remove(')');
}

void write(Banner& banner, Document& document, const QString& path, ExportTarget target, const ExportWriter& writer)
{
    target.inputs << document.file().path << document.file().written().path;
    for (const Import& import : document.ontology().context().imports)
        target.inputs << import.path;
    const QString name = QFileInfo(path).fileName();
    const JobId job = document.jobs().start(
        Tr::tr("Writing %1").arg(name), &banner,
        [path, writer, inputs = target.inputs, snapshot = document.snapshot()](const Progress& progress) {
            refuseOverwriting(path, inputs);
            Exported exported = writer(*snapshot, path, progress);
            progress.checkStop();
            writeFileAtomically(path, std::exchange(exported.bytes, {}));
            return exported;
        },
        [&banner, path, name, isForReading = target.isForReading](const Exported& exported) {
            banner.tell(exported.omissions.empty() ? Tone::Positive : Tone::Caution,
                        (Tr::tr("Wrote %1.").arg(name) + ' ' + exported.summary).trimmed(), exported.omissions);
            if (isForReading)
                banner.offer(Tr::tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
        },
        [&banner, name](const Error& error) {
            banner.tell(Tone::Negative, Tr::tr("%1 could not be written.").arg(name), {error.diagnostic()});
        });
    document.jobs().keepOutcome(job);
}

} // namespace

void askWhereToExport(Banner& banner, Document& document, const ExportTarget& target, const ExportWriter& writer)
{
    const QFileInfo source(document.file().path);
    const QString suffix = suffixIn(target.filters.front());
    auto* dialog = new QFileDialog(banner.window(), target.title,
                                   source.dir().filePath(source.completeBaseName() + target.ending + '.' + suffix),
                                   target.filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixIn(filter)); });
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &document,
        [&banner, &document, target, writer](const QString& path) { write(banner, document, path, target, writer); });
    dialog->open();
}

} // namespace axiomat
