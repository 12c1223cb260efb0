#pragma once

#include "learners/corpus/corpus.h"
#include "learners/corpus/database.h"
#include "learners/corpus/extraction.h"

#include <QHash>
#include <optional>

namespace axiomat {

/// One reading of one file. It is random, so that no later reading has it, even in a rebuilt index.
using ReadingId = qint64;

struct IndexedFile {
    ReadingId reading = 0;
    std::string stamp;  ///< see stampOf()
    std::string digest; ///< of its cleaned texts
};

struct IndexedDocument {
    qint64 row = 0;
    CorpusEntry entry;
};

/// The tables of the cache, for one thread at a time. Everything throws DatabaseFault.
/// Whoever writes holds a SaveLock on path().
class TextIndex {
public:
    /// Of the database, whose folder it creates. Throws Error.
    static QString path();

    explicit TextIndex(const Progress& progress);

    Database& database() { return m_database; }
    /// False if it is new, or was made by a version that reads text differently.
    bool isCurrent() const;
    void rebuild();

    QHash<QString, IndexedFile> files() const;
    std::vector<IndexedDocument> documentsOf(const QString& path, ReadingId reading) const;
    std::vector<Diagnostic> skippedOf(const QString& path, ReadingId reading) const;
    bool holds(ReadingId reading) const;
    /// None if that reading is gone.
    std::optional<CorpusText> textAt(qint64 row, ReadingId reading) const;
    /// The rows of the documents, of any corpus, that have all these phrases.
    std::vector<qint64> rowsWith(const QStringList& phrases) const;
    /// The rows that have a folded word, and how often each does.
    std::vector<std::pair<qint64, int>> countsOf(std::string_view word) const;

    void addDocument(ReadingId reading, const ExtractedText& document, const std::vector<TextSpan>& sentences);
    /// Completes a reading, after its documents.
    void addFile(const QString& path, const IndexedFile& file, const std::vector<Diagnostic>& skipped);
    void remove(ReadingId reading);
    /// Removes the documents of the readings that were never completed.
    void removeUnfinished();

private:
    Database m_database;
};

} // namespace axiomat
