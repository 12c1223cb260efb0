#pragma once

#include "widgets/run/jobform.h"

class QTextBrowser;

namespace axiomat {

/// Makes a change from a snapshot, in a job. Throws Error.
using EditWork = std::function<ChangeSet(const Names&)>;

/// A form that ends in one edit, or stays open and says why it cannot be made.
class EditForm : public JobForm {
    Q_OBJECT

public:
    EditForm(QWidget* parent, Document& document, const QString& title, const QString& summary, const QString& verb);

    Document& document() const { return m_document; }

    /// Adds a field with its object name, and gives it.
    template <typename Field>
    Field* add(const QString& caption, const char* name, Field* field)
    {
        field->setObjectName(name);
        fields().addRow(caption, field);
        return field;
    }
    /// Adds a list of the axioms that would go and come.
    void addPreview();
    /// Shows the form. `read` turns the fields into the work, and `description` names the undo step.
    void start(const QString& description, std::function<EditWork()> read);
    void updatePreview();

signals:
    void finishedWith(const axiomat::ChangeSet& change, const QString& description);

private:
    Document& m_document;
    std::function<EditWork()> m_read;
    QTextBrowser* m_preview = nullptr;
    JobId m_previewJob = 0;
};

} // namespace axiomat
