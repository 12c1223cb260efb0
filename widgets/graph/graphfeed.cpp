#include "widgets/graph/graphfeed.h"

#include "model/base/percent.h"

namespace axiomat {

GraphFeed::GraphFeed(Document& document, const ReviewQueue& queue, QObject* parent)
    : QObject(parent), m_document(document), m_queue(queue)
{
    const auto followQueue = [this] {
        if (!m_isActive || openProposals() != m_proposals)
            invalidate();
    };
    connect(&document, &Document::changed, this, &GraphFeed::invalidate);
    connect(&document, &Document::languagesChanged, this, &GraphFeed::invalidate);
    connect(&queue, &QueueModel::updated, this, followQueue);
    connect(&queue, &QueueModel::revised, this, followQueue);
    connect(&document.jobs(), &Jobs::finished, this, [this](JobId id, Jobs::Outcome outcome) {
        if (id == m_job && outcome == Jobs::Outcome::Cancelled) {
            m_unfolding = m_lastLaidOut.value_or(Unfolding());
            m_isBehind = true;
            emit failed(tr("The layout was cancelled."));
        }
    });
}

GraphFeed::~GraphFeed()
{
    m_document.jobs().cancel(std::exchange(m_job, 0));
}

void GraphFeed::setActive(bool isActive)
{
    m_isActive = isActive;
    if (m_isBehind)
        start();
}

void GraphFeed::setChoices(const Choices& choices)
{
    m_choices = choices;
    invalidate();
}

void GraphFeed::setInferred(InferredHierarchyPtr inferred)
{
    if (std::exchange(m_inferred, inferred) != inferred && m_choices.hierarchy == GraphBar::Inferred)
        invalidate();
}

void GraphFeed::setUnplaced(const QList<UnplacedTerm>& unplaced)
{
    m_unplaced = unplaced;
    invalidate();
}

void GraphFeed::setUnfolding(Unfolding unfolding)
{
    m_unfolding = std::move(unfolding);
    start();
}

std::vector<ProposalPtr> GraphFeed::openProposals() const
{
    std::vector<ProposalPtr> open;
    for (int entry = 0; m_choices.withProposals && entry < m_queue.entryCount(); ++entry) {
        const ProposalPtr& proposal = m_queue.proposal(entry);
        if (m_queue.isOpen(entry) && shownPercent(proposal->confidence) >= m_choices.leastPercent)
            open.push_back(proposal);
    }
    return open;
}

NetworkSource GraphFeed::source() const
{
    NetworkSource source{.ontology = m_document.snapshot(),
                         .languages = m_document.languages(),
                         .inferred = m_choices.hierarchy == GraphBar::Inferred ? m_inferred : nullptr,
                         .proposals = m_proposals,
                         .unplaced = m_choices.withProposals ? m_unplaced : QList<UnplacedTerm>(),
                         .withDisjointness = m_choices.withDisjointness,
                         .withRelations = m_choices.withRelations};
    if (m_choices.hierarchy == GraphBar::Learned) {
        source.scope.emplace();
        for (int entry = 0; entry < m_queue.entryCount(); ++entry)
            *source.scope << m_queue.proposal(entry)->subject << m_queue.proposal(entry)->object;
    }
    return source;
}

void GraphFeed::invalidate()
{
    m_network.reset();
    start();
}

void GraphFeed::start()
{
    m_document.jobs().cancel(std::exchange(m_job, 0));
    m_isBehind = true;
    if (!m_isActive)
        return;
    if (m_choices.hierarchy == GraphBar::Inferred && !m_inferred) {
        emit laidOut(nullptr);
        emit failed(tr("There is no inferred hierarchy. The Coherence tab says why."));
        return;
    }
    m_isBehind = false;
    m_proposals = openProposals();
    const bool mayTakeLong = !m_lastLaidOut || m_unfolding.levels > 0 || m_unfolding.root != m_lastLaidOut->root;
    m_job = m_document.jobs().start(
        mayTakeLong ? tr("Laying out the graph") : QString(), this,
        [source = source(), network = m_network, unfolding = m_unfolding](const Progress& progress) {
            return layOutGraph(network ? network : networkOf(source, progress), unfolding, progress);
        },
        [this](const GraphLayoutPtr& layout) {
            m_job = 0;
            m_network = layout->network;
            m_lastLaidOut = m_unfolding;
            emit laidOut(layout);
        },
        [this](const Error& error) {
            m_unfolding = m_lastLaidOut.value_or(Unfolding());
            m_isBehind = true;
            emit failed(error.text());
        });
}

} // namespace axiomat
