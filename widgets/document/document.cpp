#include "widgets/document/document.h"

#include <QFileInfo>
#include <QLocale>

namespace axiomat {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, ChangeSet change, const QString& description)
        : QUndoCommand(description), m_document(document), m_change(std::move(change))
    {
    }

    void redo() override { m_document.apply(m_change); }
    void undo() override { m_document.apply(m_change.inverted()); }

private:
    Document& m_document;
    ChangeSet m_change;
};

Document::Document(OntologyFile file, Jobs& jobs, QObject* parent)
    : QObject(parent), m_file(std::move(file)), m_ontology(m_file.ontology),
      m_journal(std::make_unique<Journal>(m_file.path)), m_journalled(m_ontology), m_jobs(jobs),
      m_reasoner(jobs, m_ontology), m_languages(QLocale().uiLanguages())
{
}

void Document::setLanguages(const QStringList& languages)
{
    if (std::exchange(m_languages, languages) != languages)
        emit languagesChanged();
}

void Document::edit(const ChangeSet& change, const QString& description)
{
    if (!change.empty())
        m_undoStack.push(new Command(*this, change, description));
}

bool Document::isModified() const
{
    return !m_ontology->own().changesSince(m_file.ontology->own()).empty();
}

void Document::apply(const ChangeSet& change)
{
    m_ontology = m_ontology->applied(change);
    updateJournal();
    m_reasoner.follow(m_ontology);
    emit changed(change);
}

void Document::updateJournal()
{
    try {
        if (!m_ontology->own().changesSince(m_journalled->own()).empty())
            m_journal->record(m_journalled->own(), m_ontology->own());
        m_journalled = m_ontology;
        m_journalFails = false;
    } catch (const Error& error) {
        if (!std::exchange(m_journalFails, true))
            emit journalFailed(error.text());
    }
}

void Document::save()
{
    startSaving({});
}

void Document::saveAs(const QString& path)
{
    startSaving(path);
}

void Document::startSaving(const QString& otherPath)
{
    // Each save builds on the bytes that the one before wrote.
    if (isSaving()) {
        // A waiting Save As will write these edits too.
        if (!m_nextSave || !otherPath.isEmpty())
            m_nextSave = otherPath;
        return;
    }
    const QString name = QFileInfo(otherPath.isEmpty() ? m_file.written().path : otherPath).fileName();
    try {
        m_journal->markSave();
    } catch (const Error& error) {
        emit journalFailed(error.text());
    }
    m_saveJob = m_jobs.start(
        tr("Saving %1").arg(name), this,
        [file = m_file, edited = m_ontology, otherPath](const Progress& progress) {
            return otherPath.isEmpty() ? saveOntology(file, edited, progress)
                                       : saveOntologyAs(file, edited, otherPath, progress);
        },
        [this](OntologyFile written) {
            std::swap(m_file, written);
            release(m_jobs, std::move(written));
            // The old journal goes only once the new one has the edits made during the save.
            const auto old = std::exchange(m_journal, std::make_unique<Journal>(m_file.path));
            m_journalled = m_file.ontology;
            updateJournal();
            endSaving();
            emit saved();
        },
        [this](const Error& error) {
            endSaving();
            emit saveFailed(error.text());
        });
    m_jobs.keepOutcome(m_saveJob);
}

void Document::endSaving()
{
    m_saveJob = 0;
    if (const auto next = std::exchange(m_nextSave, std::nullopt))
        startSaving(*next);
}

} // namespace axiomat
