#include "widgets/review/reviewer.h"

#include "model/base/tr.h"
#include "widgets/review/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QVBoxLayout>

namespace axiomat {
namespace {

constexpr auto settingsKey = "reviewer";
constexpr auto idOwnerKey = "idOwner";

/// OBO projects record an ORCID as an IRI.
QString withOrcidAsIri(const QString& reviewer)
{
    const auto orcid = QRegularExpression(R"(^(?:orcid\.org/)?((?:\d{4}-){3}\d{3}[\dX])$)").match(reviewer);
    return orcid.hasMatch() ? "https://orcid.org/" + orcid.captured(1) : reviewer;
}

} // namespace

QString currentReviewer()
{
    return QSettings().value(settingsKey).toString();
}

QString currentIdOwner()
{
    const QString owner = QSettings().value(idOwnerKey).toString();
    return owner.isEmpty() ? currentReviewer() : owner;
}

bool editReviewer(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setObjectName("reviewerDialog");
    dialog.setWindowTitle(Tr::tr("Reviewer"));
    auto* title = new QLabel(Tr::tr("Who is reviewing?"));
    emphasise(*title, 1.35);
    auto* field = new QLineEdit(currentReviewer());
    field->setObjectName("reviewerName");
    field->setPlaceholderText(Tr::tr("Name or ORCID"));
    field->setAccessibleName(field->placeholderText());
    auto* owner = new QLineEdit(QSettings().value(idOwnerKey).toString());
    owner->setObjectName("idOwner");
    owner->setPlaceholderText(Tr::tr("Optional: your name in an OBO ID-ranges file, if it differs"));
    owner->setAccessibleName(owner->placeholderText());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto enableOk = [=] {
        buttons->button(QDialogButtonBox::Ok)->setDisabled(field->text().trimmed().isEmpty());
    };
    enableOk();
    QObject::connect(field, &QLineEdit::textChanged, &dialog, enableOk);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(title);
    layout->addWidget(new QLabel(Tr::tr("Each decision is saved in the ontology with your name or ORCID.")));
    layout->addWidget(field);
    layout->addWidget(owner);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QSettings().setValue(settingsKey, withOrcidAsIri(field->text().simplified()));
    QSettings().setValue(idOwnerKey, owner->text().simplified());
    return true;
}

} // namespace axiomat
