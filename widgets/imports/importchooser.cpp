#include "widgets/imports/importchooser.h"

#include "model/base/tr.h"
#include "widgets/text/richtext.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>
#include <algorithm>

namespace axiomat {
namespace {

/// A list of imports between an explanation and the buttons.
class Chooser : public QDialog {
public:
    Chooser(QWidget* parent, std::vector<MissingImport> imports, const QString& explanation, const QString& action)
        : QDialog(parent), m_imports(std::move(imports))
    {
        auto* label = new QLabel(explanation);
        label->setWordWrap(true);
        list->setAccessibleName(Tr::tr("Missing imports"));
        list->setTextElideMode(Qt::ElideNone);
        buttons->button(QDialogButtonBox::Ok)->setText(action);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(list);
        layout->addWidget(buttons);
        resize(fontMetrics().averageCharWidth() * 96,
               fontMetrics().lineSpacing() * (11 + std::min(int(m_imports.size()), 18)));
    }

    /// Runs the dialog, and gives the imports whose rows are ticked or selected.
    std::vector<MissingImport> ask()
    {
        std::vector<MissingImport> chosen;
        const int rows = exec() == Accepted ? list->count() : 0;
        for (int row = 0; row < rows; ++row) {
            if (list->item(row)->checkState() == Qt::Checked || list->item(row)->isSelected())
                chosen.push_back(m_imports[row]);
        }
        return chosen;
    }

    QListWidget* const list = new QListWidget;
    QDialogButtonBox* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

private:
    std::vector<MissingImport> m_imports;
};

} // namespace

std::vector<MissingImport> askWhichToLocate(QWidget* parent, const std::vector<MissingImport>& imports)
{
    Chooser chooser(parent, imports,
                    Tr::tr("Choose an import, and then the file that holds it. The file is entered in "
                           "catalog-v001.xml beside the ontology."),
                    Tr::tr("Choose &File…"));
    chooser.setWindowTitle(Tr::tr("Locate Import"));
    for (const MissingImport& import : imports)
        chooser.list->addItem(import.iri);
    chooser.list->setCurrentRow(0);
    QObject::connect(chooser.list, &QListWidget::doubleClicked, &chooser, &QDialog::accept);
    return chooser.ask();
}

std::vector<MissingImport> askWhichToDownload(QWidget* parent, const std::vector<MissingImport>& imports)
{
    Chooser chooser(parent, imports,
                    Tr::tr("Each ticked address is fetched. The ontologies are stored in the folder “imports” and "
                           "entered in catalog-v001.xml. What they import in turn is not fetched."),
                    Tr::tr("&Download"));
    chooser.setWindowTitle(Tr::tr("Download Imports"));
    chooser.list->setSelectionMode(QAbstractItemView::NoSelection);
    for (const MissingImport& import : imports) {
        // Encoded, so that no look-alike letter disguises the host.
        const QString address = import.address.toDisplayString(QUrl::FullyEncoded);
        auto* row = new QListWidgetItem(address, chooser.list);
        row->setToolTip(plainToolTip(Tr::tr("For the import %1").arg(import.iri)));
        row->setCheckState(Qt::Checked);
    }
    if (imports.size() > 1) {
        const auto untick = [list = chooser.list] {
            for (int row = 0; row < list->count(); ++row)
                list->item(row)->setCheckState(Qt::Unchecked);
        };
        QObject::connect(chooser.buttons->addButton(Tr::tr("&Untick All"), QDialogButtonBox::ResetRole),
                         &QPushButton::clicked, &chooser, untick);
    }
    return chooser.ask();
}

} // namespace axiomat
