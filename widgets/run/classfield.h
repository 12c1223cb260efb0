#pragma once

#include "widgets/document/document.h"

#include <QLineEdit>

class QStandardItemModel;

namespace axiomat {

/// A field for the name of a class. It looks for completions in a job, so typing never waits for a large ontology.
class ClassField : public QLineEdit {
    Q_OBJECT

public:
    explicit ClassField(Document& document, QWidget* parent = nullptr);

    void setClass(TermId cls);
    /// What Names::findClass() takes: the IRI of a class that was set or completed, else the text as typed.
    QString className() const;

private:
    void complete(const QString& typed);
    void offer(const std::vector<TermId>& classes);

    Document& m_document;
    QStandardItemModel* m_completions;
    TermId m_chosen = noTerm;
    JobId m_search = 0;
};

} // namespace axiomat
