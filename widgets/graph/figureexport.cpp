#include "widgets/graph/figureexport.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/graph/figurefile.h"
#include "widgets/banner/banner.h"
#include "widgets/document/document.h"

#include <QFileDialog>

namespace axiomat {

void exportFigure(Document& document, Banner& banner, const GraphLayoutPtr& layout, DrawingStyle style)
{
    const QStringList suffixes{"svg", "png", "dot"};
    const QStringList filters{Tr::tr("SVG drawings") + " (*.svg)", Tr::tr("PNG images") + " (*.png)",
                              Tr::tr("Graphviz files") + " (*.dot)"};
    QFileDialog dialog(banner.window(), Tr::tr("Export Graph"), QFileInfo(document.file().path).completeBaseName());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    const QString name = QFileInfo(path).fileName();
    document.jobs().start(
        Tr::tr("Writing %1").arg(name), &banner,
        [layout, style, path](const Progress& progress) {
            const QByteArray bytes = figureFile(*layout, style, figureFormatOf(path), progress);
            progress.checkStop();
            writeFileAtomically(path, bytes);
            return true;
        },
        [&banner, name](bool) { banner.tell(Tone::Positive, Tr::tr("Wrote %1.").arg(name)); },
        [&banner, name](const Error& error) {
            banner.tell(Tone::Negative, Tr::tr("%1 could not be written.").arg(name), {error.diagnostic()});
        });
}

} // namespace axiomat
