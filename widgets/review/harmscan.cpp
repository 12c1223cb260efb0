#include "widgets/review/harmscan.h"

#include "widgets/review/impact.h"

namespace axiomat {
namespace {

constexpr std::size_t batchSize = 128;

} // namespace

HarmScan::HarmScan(Document& document, ReviewQueue& queue, std::function<int()> firstRowInSight, QObject* parent)
    : QObject(parent), m_document(document), m_queue(queue), m_firstRowInSight(std::move(firstRowInSight))
{
    connect(&document.reasoner(), &LiveReasoner::updated, this, &HarmScan::follow);
    connect(&queue, &QueueModel::updated, this, &HarmScan::checkNextBatch);
    connect(&queue, &ReviewQueue::restated, this, [this] { follow(true); });
    connect(&queue, &QueueModel::revised, this, [this](int entry) {
        m_document.jobs().cancel(std::exchange(m_job, 0));
        m_isChecked.resize(m_queue.entryCount());
        m_isChecked[entry] = false;
        checkNextBatch();
    });
}

void HarmScan::follow(bool isNewLogic)
{
    if (isNewLogic) {
        m_document.jobs().cancel(std::exchange(m_job, 0));
        m_isChecked.clear();
    }
    if (!m_document.reasoner().failure().isEmpty()) {
        const std::vector<int> flagged = m_queue.harmfulEntries();
        m_queue.setHarms(flagged, QStringList(std::ssize(flagged)));
    }
    checkNextBatch();
}

void HarmScan::checkNextBatch()
{
    if (m_job != 0 || !m_document.reasoner().isUpToDate())
        return;
    m_isChecked.resize(m_queue.entryCount());
    const std::vector<int> entries =
        m_queue.openEntries(m_firstRowInSight(), batchSize, [this](int entry) { return !m_isChecked[entry]; });
    if (entries.empty())
        return;
    m_job = m_document.jobs().start(
        {}, this,
        [reasoner = m_document.reasoner().latest(), proposals = m_queue.proposals(entries)](const Progress& progress) {
            return harmsOfEach(*reasoner, proposals, progress);
        },
        [this, entries](const QStringList& harms) { record(entries, harms); },
        // No flag claims nothing; the card says why a proposal cannot be checked.
        [this, entries](const Error&) { record(entries, QStringList(std::ssize(entries))); });
}

void HarmScan::record(const std::vector<int>& entries, const QStringList& harms)
{
    m_job = 0;
    for (const int entry : entries)
        m_isChecked[entry] = true;
    m_queue.setHarms(entries, harms);
    checkNextBatch();
}

} // namespace axiomat
