#include "widgets/run/jobform.h"

#include "widgets/annotate/controls.h"
#include "widgets/review/labels.h"

#include <QDialogButtonBox>

namespace axiomat {

JobForm::JobForm(QWidget* parent, Document& document, const QString& title, const QString& summary, const QString& verb)
    : QDialog(parent), m_document(document), m_fields(new QFormLayout), m_error(new Notice(Tone::Negative, "formError"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto* heading = new QLabel(title);
    emphasise(*heading, 1.35);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_start = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    m_start->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(heading);
    layout->addWidget(remarkLabel(summary));
    layout->addLayout(m_fields);
    layout->addWidget(m_error);
    layout->addStretch();
    layout->addWidget(buttons);
    setMinimumWidth(fontMetrics().averageCharWidth() * 80);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { m_document.jobs().cancel(m_job); });
    // The job may also be cancelled from the jobs panel.
    connect(&document.jobs(), &Jobs::finished, this,
            [this, &jobs = document.jobs()] { m_start->setEnabled(!jobs.isRunning(m_job)); });
    // The window may outlive the document.
    connect(&document, &QObject::destroyed, this, [this] {
        hide();
        deleteLater();
    });
}

void JobForm::fitHeight()
{
    layout()->activate();
    resize(width(), layout()->totalHeightForWidth(width()));
}

} // namespace axiomat
