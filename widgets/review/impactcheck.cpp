#include "widgets/review/impactcheck.h"

#include "learners/mapping/contradictions.h"
#include "widgets/mapping/counterparts.h"
#include "widgets/review/reviewqueue.h"

#include <QSet>

namespace axiomat {
namespace {

constexpr std::size_t maxLookahead = 1000;

/// The other ontologies of the mappings in the OWL form, by path; null if still being opened.
using Others = std::map<QString, OntologyPtr>;

Others othersOf(const std::vector<ProposalPtr>& proposals, Counterparts& counterparts)
{
    Others others;
    for (const ProposalPtr& proposal : proposals) {
        const auto other = isOwlMapping(*proposal) ? counterparts.of(proposal->id) : Counterparts::Counterpart();
        if (!other.path.isEmpty() && other.failure.isEmpty())
            others[other.path] = other.ontology;
    }
    return others;
}

Impact withContradictions(Impact impact, const OntologyPtr& open, const Others& others, const Progress& progress)
{
    for (const auto& [path, other] : others) {
        std::vector<Proposal> accepted;
        for (const ProposalPtr& proposal : impact.harmless)
            accepted.push_back(*proposal);
        const QSet<QString> refused =
            contradictingMappings(open, other ? other : openOntology(path, progress).ontology, accepted, progress);
        const auto isRefused = [&](const ProposalPtr& proposal) { return refused.contains(proposal->id); };
        std::ranges::copy_if(impact.harmless, std::back_inserter(impact.contradicting), isRefused);
        if (std::erase_if(impact.harmless, isRefused) > 0)
            impact.settled.clear();
    }
    return impact;
}

} // namespace

ImpactCheck::ImpactCheck(Document& document, const ReviewQueue& queue, std::vector<ProposalPtr> proposals, int nextRow)
    : m_reasoner(document.reasoner()), m_jobs(document.jobs()), m_queue(queue), m_proposals(std::move(proposals)),
      m_nextRow(nextRow)
{
    connect(&document, &Document::changed, this, &ImpactCheck::changed);
    connect(&m_reasoner, &LiveReasoner::updated, this, &ImpactCheck::follow);
    connect(&queue, &QueueModel::updated, this, [this] {
        if (m_queue.openCount() != m_openCount)
            findSettled();
    });
    connect(&m_jobs, &Jobs::progressed, this, [this](JobId id, const QString&, double fraction) {
        if (id == m_job)
            emit progressed(fraction);
    });
    start();
}

ImpactCheck::~ImpactCheck()
{
    m_jobs.cancel(m_job);
}

const Impact* ImpactCheck::impact() const
{
    return m_impact && (m_reasoner.isUpToDate() || !m_reasoner.failure().isEmpty()) ? &*m_impact : nullptr;
}

void ImpactCheck::cancel()
{
    m_jobs.cancel(std::exchange(m_job, 0));
    m_impact.reset();
    m_isCancelled = true;
    emit changed();
}

void ImpactCheck::resume()
{
    if (std::exchange(m_isCancelled, false))
        start();
}

void ImpactCheck::follow(bool isNewLogic)
{
    if (isNewLogic) {
        m_jobs.cancel(std::exchange(m_job, 0));
        m_impact.reset();
    }
    if (m_impact)
        findSettled();
    else if (m_job == 0 && !m_isCancelled)
        start();
    emit changed();
}

void ImpactCheck::start()
{
    if (!m_reasoner.failure().isEmpty()) {
        m_impact = {.whyUnchecked = m_reasoner.failure()};
    } else if (m_reasoner.isUpToDate()) {
        m_job = m_jobs.start(
            {}, this,
            [reasoner = m_reasoner.latest(), proposals = m_proposals, next = others(maxLookahead),
             counterparts = othersOf(m_proposals, m_queue.counterparts())](const Progress& progress) {
                return withContradictions(impactOf(*reasoner, proposals, next, progress), reasoner->ontology(),
                                          counterparts, progress);
            },
            [this](Impact impact) { adopt(std::move(impact)); },
            [this](const Error& error) { adopt({.whyUnchecked = error.text()}); });
    }
}

void ImpactCheck::adopt(Impact impact)
{
    m_impact = std::move(impact);
    findSettled();
    emit changed();
}

void ImpactCheck::findSettled()
{
    if (!m_impact || m_impact->harmless.empty() || !m_reasoner.isUpToDate())
        return;
    m_jobs.cancel(m_job);
    m_openCount = m_queue.openCount();
    m_job = m_jobs.start(
        {}, this,
        [reasoner = m_reasoner.latest(), accepted = m_impact->harmless, open = others(m_openCount)](
            const Progress& progress) { return settledBy(*reasoner, accepted, open, progress); },
        [this](std::vector<ProposalPtr> settled) {
            m_impact->settled = std::move(settled);
            m_impact->knowsAllSettled = true;
            emit changed();
        });
}

std::vector<ProposalPtr> ImpactCheck::others(std::size_t limit) const
{
    QSet<int> own;
    for (const ProposalPtr& proposal : m_proposals)
        own << m_queue.entryWithId(proposal->id);
    return m_queue.proposals(m_queue.openEntries(m_nextRow, limit, [&](int entry) { return !own.contains(entry); }));
}

} // namespace axiomat
