#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>
#include <map>
#include <optional>

namespace axiomat {

using JobId = int;

/// Runs work off the GUI thread, several jobs at once: a snapshot goes in, a value comes out. Work touches no
/// QObject. Everything here is for the GUI thread. Destroying it cancels all jobs and waits for them.
class Jobs : public QObject {
    Q_OBJECT

public:
    enum class Outcome { Done, Failed, Cancelled };
    Q_ENUM(Outcome)
    using OnError = std::function<void(const Error&)>;

    explicit Jobs(QObject* parent = nullptr);
    ~Jobs() override;

    /// Calls `work(progress)` on a worker, then `done(value)` or `failed(error)` here, unless the job was cancelled or
    /// `receiver` is gone. A job without a title is housekeeping, which the jobs panel does not list.
    template <typename Work, typename Done>
    JobId start(const QString& title, QObject* receiver, Work work, Done done, OnError failed = {})
    {
        auto value = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        return launch(
            title, receiver,
            [value, work = std::move(work)](const Progress& progress) { value->emplace(work(progress)); },
            [value, done = std::move(done)] { done(std::move(**value)); }, std::move(failed));
    }

    /// Asks a job to stop and drops its result. An id that has ended, or 0, is ignored.
    void cancel(JobId id);
    void cancelAll();
    /// For work with effects, such as a save: a cancel still stops it, but its callbacks hear how it really ended.
    void keepOutcome(JobId id) { m_running.at(id).keepsOutcome = true; }
    bool isRunning(JobId id) const { return m_running.contains(id); }
    bool isIdle() const { return m_running.empty(); }

signals:
    void started(axiomat::JobId id, const QString& title);
    /// `fraction` is negative when unknown.
    void progressed(axiomat::JobId id, const QString& stage, double fraction);
    /// Comes after the job's own callback. `error` is empty unless it failed.
    void finished(axiomat::JobId id, axiomat::Jobs::Outcome outcome, const QString& error);

private:
    struct Running {
        std::stop_source stop;
        QPointer<QObject> receiver;
        std::function<void()> done;
        OnError failed;
        bool keepsOutcome = false;
    };

    JobId launch(const QString& title, QObject* receiver, std::function<void(const Progress&)> work,
                 std::function<void()> done, OnError failed);
    void finish(JobId id, const std::optional<Error>& error);

    QThreadPool m_pool;
    std::map<JobId, Running> m_running;
    JobId m_lastId = 0;
};

/// Lets a worker destroy a value. Freeing a large ontology takes long enough to be felt.
template <typename Value>
void release(Jobs& jobs, Value value)
{
    const auto held = std::make_shared<std::optional<Value>>(std::move(value));
    const auto letGo = [held](const Progress&) {
        held->reset();
        return true;
    };
    jobs.start({}, &jobs, letGo, [](bool) {});
}

} // namespace axiomat
