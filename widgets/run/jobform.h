#pragma once

#include "widgets/document/document.h"
#include "widgets/review/notice.h"

#include <QDialog>
#include <QFormLayout>
#include <QPushButton>

namespace axiomat {

/// A dialog that does its work in a job, and stays open with the cause if that fails. It deletes itself.
class JobForm : public QDialog {
public:
    JobForm(QWidget* parent, Document& document, const QString& title, const QString& summary, const QString& verb);

    QFormLayout& fields() const { return *m_fields; }

    /// Shows the form. On its button, `prepare()` reads the fields and gives the job's `work(names, progress)`.
    template <typename Prepare, typename Done>
    void ask(Prepare prepare, Done done)
    {
        connect(m_start, &QPushButton::clicked, this, [this, prepare, done] {
            m_job = m_document.jobs().start(
                windowTitle(), this,
                [work = prepare(), snapshot = m_document.snapshot(), languages = m_document.languages()](
                    const Progress& progress) { return work(Names(*snapshot, languages), progress); },
                [this, done](auto value) {
                    accept();
                    done(std::move(value));
                },
                [this](const Error& error) {
                    m_error->setMessage(error.text());
                    fitHeight();
                });
            m_start->setEnabled(false);
        });
        m_fields->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus(Qt::TabFocusReason);
        resize(minimumWidth(), 0);
        fitHeight();
        open();
    }

private:
    void fitHeight();

    Document& m_document;
    QFormLayout* m_fields;
    Notice* m_error;
    QPushButton* m_start;
    JobId m_job = 0;
};

} // namespace axiomat
