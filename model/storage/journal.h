#pragma once

#include "model/base/progress.h"
#include "model/storage/portableedits.h"

#include <QFile>

namespace axiomat {

/// Keeps the unsaved edits of one open file in the user's data folder, so that they outlive a crash or a kill.
/// Its file exists only while there are edits, is locked while it lives, and goes when it is destroyed.
class Journal {
public:
    explicit Journal(QString ontologyPath);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    /// The edit is with the operating system when this returns. Throws Error.
    void record(const Graph& before, const Graph& after);
    /// For when a save begins. The edits before and after are replayed one lot after the other, which is right for the
    /// old file and for the new one; taken together, an edit that reverses a saved one would be none. Throws Error.
    void markSave();

private:
    void append(const QByteArray& text);

    QString m_ontologyPath;
    QFile m_file;
};

/// A journal whose process ended without saving or discarding.
struct LeftJournal {
    QString path;
    QString ontologyPath;
};

/// Those of one ontology, or of all; oldest first.
std::vector<LeftJournal> leftJournals(const QString& ontologyPath = {});

/// What the journals would change in the graph. Throws Error.
EditReplay::Result replay(const std::vector<LeftJournal>& journals, const Graph& graph, const Progress& progress = {});

void discard(const std::vector<LeftJournal>& journals);

} // namespace axiomat
