#include "widgets/annotate/sheetfiles.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "widgets/banner/banner.h"
#include "widgets/document/jobs.h"

#include <QFileDialog>

namespace axiomat {

QString tableFilter()
{
    return Tr::tr("Tables") + " (*.tsv *.csv *.txt)";
}

void exportSheet(Jobs& jobs, Banner& banner, const QString& stem, const std::function<Sheet()>& make)
{
    QFileDialog dialog(banner.window(), Tr::tr("Export Table"), stem + ".tsv",
                       Tr::tr("Tab-separated tables") + " (*.tsv)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("tsv");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    const QString name = QFileInfo(path).fileName();
    jobs.start(
        Tr::tr("Writing %1").arg(name), &banner,
        [make, path](const Progress& progress) {
            const Sheet sheet = make();
            progress.checkStop();
            writeFileAtomically(path, sheet.text());
            return int(sheet.rows.size());
        },
        [&banner, name](int rows) {
            banner.tell(Tone::Positive, Tr::tr("Wrote %Ln row(s) to %1.", nullptr, rows).arg(name));
        },
        [&banner, name](const Error& error) {
            banner.tell(Tone::Negative, Tr::tr("%1 could not be written.").arg(name), {error.diagnostic()});
        });
}

} // namespace axiomat
