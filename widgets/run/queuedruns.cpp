#include "widgets/run/queuedruns.h"

#include "learners/core/severalruns.h"
#include "model/review/currentlabels.h"
#include "widgets/run/rememberedinputs.h"

#include <QScopeGuard>

namespace axiomat {

QueuedRuns::QueuedRuns(Document& document) : m_document(document), m_path(document.file().path)
{
    connect(&document, &Document::saved, this, &QueuedRuns::followSaveAs);
}

void QueuedRuns::add(const RunResult& run)
{
    m_runs.push_back(run);
    write(tr("These proposals will be gone when the file is closed."),
          [path = m_path, kept = run] { keepRun(path, kept); });
}

void QueuedRuns::resume(const std::vector<RunResult>& runs)
{
    m_runs = runs;
    for (const RunResult& run : runs)
        emit entered(run, {});
    m_restoring = m_document.jobs().start(
        {}, this,
        [path = m_path, snapshot = m_document.snapshot(),
         languages = m_document.languages()](const Progress& progress) {
            KeptRuns kept = keptRunsOf(path, *snapshot, progress);
            const Names names(*snapshot, languages);
            for (RunResult& run : kept.runs) {
                for (Proposal& proposal : run.proposals)
                    takeCurrentLabels(proposal, names);
            }
            return kept;
        },
        [this](KeptRuns kept) { restore(std::move(kept)); },
        [this](const Error& error) { restore({.faults = {error.diagnostic()}}); });
}

void QueuedRuns::restore(KeptRuns kept)
{
    if (!m_runs.empty()) {
        // What is in the queue already is at least as new.
        const std::size_t count = kept.runs.size();
        std::ranges::copy(m_runs, std::back_inserter(kept.runs));
        eraseRepeatedProposals(kept.runs);
        kept.runs.resize(count);
        std::erase_if(kept.runs, [](const RunResult& run) { return run.proposals.empty(); });
    }
    for (const RunResult& run : kept.runs)
        emit entered(run, kept.closed);
    m_runs.insert(m_runs.begin(), std::move_iterator(kept.runs.begin()), std::move_iterator(kept.runs.end()));
    if (!kept.faults.empty())
        emit failed(tr("Some proposals from before could not be brought back."), kept.faults);
}

void QueuedRuns::clear()
{
    m_document.jobs().cancel(m_restoring);
    release(m_document.jobs(), std::exchange(m_runs, {}));
    write(tr("The cleared proposals will be back when the file is opened again."),
          [path = m_path] { clearKeptRuns(path); });
}

void QueuedRuns::followSaveAs()
{
    const QString before = std::exchange(m_path, m_document.file().path);
    if (before == m_path)
        return;
    rememberInputs(m_path, rememberedInputs(before));
    write(tr("The open proposals could not be kept for the new file."),
          [before, path = m_path] { copyKeptRuns(before, path); });
}

// Each change waits for the one before, and none heeds a cancel, so closing the window loses nothing.
void QueuedRuns::write(const QString& failure, std::function<void()> change)
{
    const auto ended = std::make_shared<std::promise<void>>();
    m_document.jobs().start(
        {}, this,
        [before = std::exchange(m_lastWrite, ended->get_future().share()), ended,
         change = std::move(change)](const Progress&) {
            const auto letNextGo = qScopeGuard([&] { ended->set_value(); });
            if (before.valid())
                before.wait();
            change();
            return true;
        },
        [](bool) {}, [this, failure](const Error& error) { emit failed(failure, {error.diagnostic()}); });
}

} // namespace axiomat
