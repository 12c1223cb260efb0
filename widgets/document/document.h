#pragma once

#include "model/owl/names.h"
#include "model/storage/journal.h"
#include "model/storage/ontologyfile.h"
#include "widgets/document/jobs.h"
#include "widgets/document/livereasoner.h"

#include <QUndoStack>

namespace axiomat {

/// One open ontology on the GUI thread: its file, the current snapshot and the undo stack.
/// Opening or reloading a file makes a new Document, so term ids stay valid for as long as one lives.
class Document : public QObject {
    Q_OBJECT

public:
    /// `jobs` must outlive the document.
    Document(OntologyFile file, Jobs& jobs, QObject* parent = nullptr);

    const OntologyFile& file() const { return m_file; }
    const Ontology& ontology() const { return *m_ontology; }
    /// What to hand to a job.
    OntologyPtr snapshot() const { return m_ontology; }
    Jobs& jobs() const { return m_jobs; }
    LiveReasoner& reasoner() { return m_reasoner; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Valid until the next change.
    Names names() const { return Names(*m_ontology, m_languages); }
    const QStringList& languages() const { return m_languages; }
    void setLanguages(const QStringList& languages);

    /// Applies a change as one undo step called `description`.
    void edit(const ChangeSet& change, const QString& description);
    /// Whether the snapshot differs from the file.
    bool isModified() const;
    /// Whether the journal has every unsaved edit.
    bool isJournalled() const { return m_journalled == m_ontology; }

    /// Both save in the background and end in saved() or saveFailed(). Edits made meanwhile stay unsaved.
    void save();
    void saveAs(const QString& path);
    bool isSaving() const { return m_saveJob != 0; }

signals:
    /// After every edit, undo and redo.
    void changed(const axiomat::ChangeSet& change);
    void languagesChanged();
    void saved();
    /// Once, until the journal works again.
    void journalFailed(const QString& message);
    void saveFailed(const QString& message);

private:
    class Command;
    void apply(const ChangeSet& change);
    void startSaving(const QString& otherPath);
    void endSaving();
    void updateJournal();

    OntologyFile m_file;
    OntologyPtr m_ontology;
    std::unique_ptr<Journal> m_journal;
    OntologyPtr m_journalled;
    bool m_journalFails = false;
    Jobs& m_jobs;
    LiveReasoner m_reasoner;
    QUndoStack m_undoStack;
    QStringList m_languages;
    JobId m_saveJob = 0;
    std::optional<QString> m_nextSave;
};

} // namespace axiomat
