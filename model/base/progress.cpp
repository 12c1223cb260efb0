#include "model/base/progress.h"

#include "model/base/error.h"

#include <QElapsedTimer>
#include <mutex>

namespace axiomat {

struct Progress::Throttle {
    Sink sink;
    std::mutex mutex;
    QString stage;
    QElapsedTimer sinceReport;
};

Progress::Progress(std::stop_token stop, Sink sink) : m_stop(std::move(stop))
{
    if (sink) {
        m_throttle = std::make_shared<Throttle>();
        m_throttle->sink = std::move(sink);
    }
}

void Progress::checkStop() const
{
    if (m_stop.stop_requested())
        throw Cancelled();
}

void Progress::report(const QString& stage, double fraction) const
{
    checkStop();
    if (!m_throttle)
        return;
    const std::scoped_lock lock(m_throttle->mutex);
    if (stage == m_throttle->stage && m_throttle->sinceReport.isValid() && m_throttle->sinceReport.elapsed() < 50)
        return;
    m_throttle->stage = stage;
    m_throttle->sinceReport.start();
    m_throttle->sink(stage, fraction);
}

} // namespace axiomat
