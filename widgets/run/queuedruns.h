#pragma once

#include "learners/core/keptruns.h"
#include "widgets/document/document.h"

#include <future>

namespace axiomat {

/// The runs whose proposals are in a document's queue. It keeps them in the user's data folder and brings them back,
/// both in the background.
class QueuedRuns : public QObject {
    Q_OBJECT

public:
    explicit QueuedRuns(Document& document);

    /// Oldest first.
    const std::vector<RunResult>& runs() const { return m_runs; }

    void add(const RunResult& run);
    /// Takes over the runs from before a reload, and then those that were kept for the file.
    void resume(const std::vector<RunResult>& runs);
    void clear();

signals:
    /// The proposals of the run whose ids are in `closed` need no decision.
    void entered(const axiomat::RunResult& run, const QSet<QString>& closed);
    void failed(const QString& message, const std::vector<axiomat::Diagnostic>& details);

private:
    void restore(KeptRuns kept);
    void followSaveAs();
    void write(const QString& failure, std::function<void()> change);

    Document& m_document;
    QString m_path;
    std::vector<RunResult> m_runs;
    std::shared_future<void> m_lastWrite;
    JobId m_restoring = 0;
};

} // namespace axiomat
