#include "widgets/document/livereasoner.h"

namespace axiomat {

LiveReasoner::LiveReasoner(Jobs& jobs, OntologyPtr snapshot) : m_jobs(jobs), m_wanted(std::move(snapshot))
{
    // Later, because the document before this one cancels all jobs as it goes.
    const auto begin = [this] {
        m_mayStart = true;
        start();
    };
    QMetaObject::invokeMethod(this, begin, Qt::QueuedConnection);
}

LiveReasoner::~LiveReasoner()
{
    m_jobs.cancel(m_job);
    release(m_jobs, std::move(m_latest));
}

void LiveReasoner::follow(OntologyPtr snapshot)
{
    m_wanted = std::move(snapshot);
    m_failure.clear();
    start();
}

void LiveReasoner::start()
{
    // Work under way is not cancelled: the next step builds on it.
    if (!m_mayStart || m_job != 0 || isUpToDate())
        return;
    m_job = m_jobs.start(
        {}, this,
        [from = m_latest, snapshot = m_wanted](const Progress& progress) {
            return from ? from->updated(snapshot, progress) : Reasoner::of(snapshot, progress);
        },
        [this](ReasonerPtr reasoner) { adopt(std::move(reasoner), {}); },
        [this](const Error& error) { adopt(nullptr, error.text()); });
    m_jobs.keepOutcome(m_job);
}

void LiveReasoner::adopt(ReasonerPtr reasoner, const QString& failure)
{
    m_job = 0;
    m_hasNewLogic = m_hasNewLogic || !reasoner || !m_latest || !reasoner->isSameLogicAs(*m_latest);
    release(m_jobs, std::exchange(m_latest, std::move(reasoner)));
    m_failure = failure;
    if (m_latest && !isUpToDate())
        start();
    else
        emit updated(std::exchange(m_hasNewLogic, false));
}

} // namespace axiomat
