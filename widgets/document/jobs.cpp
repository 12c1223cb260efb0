#include "widgets/document/jobs.h"

#include "widgets/document/threadcrossing.h"

#include <sys/resource.h>
#include <unistd.h>

namespace axiomat {
namespace {

/// Lets the window go first when there are more jobs than cores. Linux ignores Qt's thread priorities.
void yieldToWindow()
{
    constexpr int niceness = 8;
    ::setpriority(PRIO_PROCESS, id_t(::gettid()), ::getpriority(PRIO_PROCESS, id_t(::getpid())) + niceness);
}

} // namespace

Jobs::Jobs(QObject* parent) : QObject(parent)
{
    // More threads than cores: a save or a search must not queue behind long runs.
    m_pool.setMaxThreadCount(std::max(16, QThread::idealThreadCount()));
}

Jobs::~Jobs()
{
    cancelAll();
    m_pool.waitForDone();
    awaitCrossings();
}

void Jobs::cancel(JobId id)
{
    if (const auto job = m_running.find(id); job != m_running.end())
        job->second.stop.request_stop();
}

void Jobs::cancelAll()
{
    for (auto& [id, job] : m_running)
        job.stop.request_stop();
}

JobId Jobs::launch(const QString& title, QObject* receiver, std::function<void(const Progress&)> work,
                   std::function<void()> done, OnError failed)
{
    const JobId id = ++m_lastId;
    const Running& job = m_running[id] = {{}, receiver, std::move(done), std::move(failed)};
    const Progress progress(job.stop.get_token(), [this, id](const QString& stage, double fraction) {
        post(this, [this, id, stage, fraction] { emit progressed(id, stage, fraction); });
    });
    emit started(id, title);
    auto run = [this, id, progress, stop = job.stop, work = std::move(work)]() mutable {
        yieldToWindow();
        std::optional<Error> error;
        try {
            work(progress);
        } catch (const Error& thrown) {
            error = thrown;
        } catch (const Cancelled&) {
            // The work may have been told so itself, by a dialog.
            stop.request_stop();
            error = Error(tr("It was cancelled."));
        } catch (const std::bad_alloc&) {
            error = Error(tr("There is not enough memory."));
        } catch (const std::exception& thrown) {
            error = Error(QString::fromUtf8(thrown.what()));
        }
        // What the work holds goes here, so that the GUI thread is not the last to have it by chance.
        work = {};
        post(this, [this, id, error] { finish(id, error); });
    };
    sendAcross([this](auto sent) { m_pool.start(std::move(sent)); }, std::move(run));
    return id;
}

void Jobs::finish(JobId id, const std::optional<Error>& error)
{
    const Running job = std::move(m_running.extract(id).mapped());
    // A callback may close the window that owns this object.
    const QPointer<Jobs> alive(this);
    Outcome outcome = error ? Outcome::Failed : Outcome::Done;
    if ((job.stop.stop_requested() && !job.keepsOutcome) || !job.receiver)
        outcome = Outcome::Cancelled;
    else if (!error)
        job.done();
    else if (job.failed)
        job.failed(*error);
    if (alive)
        emit finished(id, outcome, outcome == Outcome::Failed ? error->text() : QString());
}

} // namespace axiomat
