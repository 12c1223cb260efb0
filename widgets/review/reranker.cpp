#include "widgets/review/reranker.h"

#include "learners/core/reconsideration.h"

namespace axiomat {
namespace {

constexpr int pauseMilliseconds = 250;

/// Empty if no proposal changes.
QueueModel::Ranking rankedAnew(const Learner& learner, const Reasoner& reasoner, const Arguments& arguments,
                               const QueueModel::Ranking& open, const RunContext& context)
{
    QHash<QString, const QueueModel::Ranked*> byId;
    std::vector<Proposal> proposals;
    proposals.reserve(open.size());
    for (const QueueModel::Ranked& each : open) {
        byId.insert(each.proposal->id, &each);
        proposals.push_back(*each.proposal);
    }
    QueueModel::Ranking ranking;
    bool differs = false;
    for (Proposal& proposal : reconsidered(learner, reasoner, arguments, std::move(proposals), context)) {
        if (const QueueModel::Ranked* before = byId.take(proposal.id)) {
            differs = differs || proposal != *before->proposal;
            ranking.push_back({before->entry, std::make_shared<const Proposal>(std::move(proposal))});
        }
    }
    return differs ? ranking : QueueModel::Ranking();
}

} // namespace

Reranker::Reranker(Document& document, QueueModel& queue, std::vector<const Learner*> learners,
                   std::function<std::vector<ProposalPtr>()> selection, QObject* parent)
    : QObject(parent), m_document(document), m_queue(queue), m_learners(std::move(learners)),
      m_selection(std::move(selection))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &Reranker::startIfDue);
    connect(&document.reasoner(), &LiveReasoner::updated, this, &Reranker::startIfDue);
    connect(&document, &Document::changed, this, &Reranker::schedule);
    connect(&document, &Document::languagesChanged, this, &Reranker::restart);
    connect(&queue, &QueueModel::revised, this, &Reranker::restart);
    connect(&queue, &QueueModel::updated, this, &Reranker::catchUp);
}

Reranker::~Reranker()
{
    m_document.jobs().cancel(m_job);
}

void Reranker::addRun(const RunResult& run)
{
    const Learner* learner = adaptiveLearnerOf(run, m_learners);
    m_runOf.resize(m_queue.entryCount(), -1);
    for (const Proposal& proposal : run.proposals)
        m_runOf[m_queue.entryWithId(proposal.id)] = learner ? int(m_runs.size()) : -1;
    if (learner && !run.proposals.empty()) {
        m_runs.push_back({learner, run.arguments});
        emit statusChanged(tr("The queue learns from your answers."));
    }
    restart();
}

void Reranker::schedule()
{
    if (m_runs.empty())
        return;
    m_document.jobs().cancel(std::exchange(m_job, 0));
    m_scheduledRuns = int(m_runs.size());
    m_isBehind = true;
    m_pause.start();
}

// A job under way holds copies of proposals that have been replaced since.
void Reranker::restart()
{
    if (m_job != 0)
        schedule();
}

// A run from before, some of whose proposals are closed by now, has not seen those answers.
void Reranker::catchUp()
{
    for (int entry = 0; m_scheduledRuns < std::ssize(m_runs) && entry < std::ssize(m_runOf); ++entry) {
        if (m_runOf[entry] >= m_scheduledRuns && !m_queue.isOpen(entry))
            schedule();
    }
}

void Reranker::startIfDue()
{
    if (!m_isBehind || m_pause.isActive() || !m_document.reasoner().isUpToDate())
        return;
    m_isBehind = false;
    auto open = std::make_shared<std::vector<QueueModel::Ranking>>(m_runs.size());
    for (int entry = 0; entry < int(m_runOf.size()); ++entry) {
        if (m_runOf[entry] >= 0 && m_queue.isOpen(entry))
            (*open)[m_runOf[entry]].push_back({entry, m_queue.proposal(entry)});
    }
    m_job = m_document.jobs().start(
        {}, this,
        [open, runs = m_runs, reasoner = m_document.reasoner().latest(),
         languages = m_document.languages()](const Progress& progress) {
            std::vector<QueueModel::Ranking> rankings;
            for (std::size_t run = 0; run < runs.size(); ++run) {
                // Taken, so that the last reference to a replaced proposal is not dropped on the GUI thread.
                if (const QueueModel::Ranking own = std::move((*open)[run]); !own.empty()) {
                    rankings.push_back(rankedAnew(*runs[run].learner, *reasoner, runs[run].arguments, own,
                                                  {progress, languages, reasoner}));
                }
            }
            std::erase_if(rankings, [](const QueueModel::Ranking& ranking) { return ranking.empty(); });
            return rankings;
        },
        [this](std::vector<QueueModel::Ranking> rankings) { adopt(std::move(rankings)); },
        [this](const Error& error) {
            m_job = 0;
            emit statusChanged(tr("The queue could not learn: %1").arg(error.text()));
        });
}

void Reranker::adopt(std::vector<QueueModel::Ranking> rankings)
{
    m_job = 0;
    if (rankings.empty())
        return;
    release(m_document.jobs(), m_queue.rerank(std::move(rankings), m_selection()));
    emit statusChanged(tr("The queue has learned from your answers."));
}

} // namespace axiomat
