#include "widgets/exchange/comparisondialog.h"

#include "model/base/tr.h"
#include "widgets/annotate/controls.h"
#include "widgets/annotate/sheetfiles.h"
#include "widgets/annotate/sheettable.h"
#include "widgets/banner/banner.h"
#include "widgets/document/document.h"
#include "widgets/review/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace axiomat {
namespace {

/// Without the IRIs, which only the exported table needs.
SheetTable* pairTable(const QString& objectName, const QString& accessibleName, Sheet pairs)
{
    std::erase_if(pairs.columns,
                  [](const Sheet::Column& column) { return column.id == "source" || column.id == "target"; });
    auto* table = new SheetTable(objectName, accessibleName);
    table->setSheet(std::move(pairs));
    return table;
}

} // namespace

void showComparison(Banner& banner, Document& document, const MappingComparison& comparison,
                    const QString& referenceName)
{
    auto* dialog = new QDialog(banner.window());
    dialog->setObjectName("mappingComparison");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Mappings Compared"));
    QObject::connect(&document, &QObject::destroyed, dialog, &QDialog::close);

    QLabel* heading = wrappingLabel("heading", Qt::PlainText);
    heading->setText(Tr::tr("Compared with %1").arg(referenceName));
    emphasise(*heading, 1.35);
    auto* figures = new SheetTable("mappingFigures", Tr::tr("Figures"), int(comparison.figures.rows.size()));
    figures->setSheet(comparison.figures);
    QStringList remarks{Tr::tr("Recall+ counts only the pairs whose labels differ.")};
    std::ranges::transform(comparison.diagnostics, std::back_inserter(remarks), &Diagnostic::text);
    auto* pairs = new QTabWidget;
    pairs->setDocumentMode(true);
    pairs->addTab(pairTable("wrongPairs", Tr::tr("Wrong pairs"), comparison.wrong),
                  Tr::tr("&Wrong (%L1)").arg(comparison.wrong.rows.size()));
    pairs->addTab(pairTable("missedPairs", Tr::tr("Missed pairs"), comparison.missed),
                  Tr::tr("&Missed (%L1)").arg(comparison.missed.rows.size()));
    pairs->setCurrentIndex(comparison.wrong.rows.empty() ? 1 : 0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons->addButton(Tr::tr("&Export These Pairs…"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, &document, [&banner, &document, pairs, comparison] {
                         const bool isWrong = pairs->currentIndex() == 0;
                         exportSheet(document.jobs(), banner, isWrong ? "wrong" : "missed",
                                     [sheet = isWrong ? comparison.wrong : comparison.missed] { return sheet; });
                     });
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(heading);
    layout->addWidget(figures);
    layout->addWidget(remarkLabel(remarks.join('\n')));
    layout->addWidget(pairs, 1);
    layout->addWidget(buttons);
    dialog->resize(dialog->fontMetrics().averageCharWidth() * 120, dialog->fontMetrics().lineSpacing() * 38);
    dialog->show();
}

} // namespace axiomat
